//! Screenshots, clips and `run --gif`.

use crate::support::picture::Picture;
use crate::support::{Folder, Pipe, finished};

/// Its last picture, and its length in hundredths of a second.
fn watch(path: &str) -> (Picture, u32) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(std::fs::File::open(path).unwrap()).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let (mut picture, mut length) =
        (Picture::from_fn(decoder.width().into(), decoder.height().into(), |_, _| [0; 4]), 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        length += u32::from(frame.delay);
        for (row, new) in
            picture.pixels.chunks_mut(picture.width).zip(frame.buffer.as_chunks::<4>().0.chunks(frame.width.into()))
        {
            row.iter_mut().zip(new).filter(|(_, new)| new[3] != 0).for_each(|(pixel, new)| *pixel = *new);
        }
    }
    (picture, length)
}

#[test]
fn the_pause_panel_saves_the_play_behind_it_enlarged_and_says_where() {
    let (folder, arguments) = (Folder::new(), ["invaders", "--invincible"]);
    let mut pipe = Pipe::open(&[&arguments[..], &["--data-dir", &folder.path("")]].concat());
    let play = pipe.send("1 a").send("899").picture().enlarged(3);
    pipe.send("1 start");
    let mut save =
        |choice| pipe.choose(choice).state["notice"].as_str().unwrap().strip_prefix("Saved ").unwrap().to_owned();
    let (screenshot, again, clip) = (save("Save a screenshot"), save("Save a screenshot"), save("Save a clip"));
    assert!(Picture::load(&screenshot) == play && screenshot != again && watch(&clip) == (play, 1000));
}

#[test]
fn a_runs_gif_has_its_true_length_and_room_for_both_screens() {
    let folder = Folder::new();
    let record = |script| {
        assert!(
            finished(&["run", "--gif", &folder.path("gif"), "--png", &folder.path("png")], script).status.success()
        );
        (watch(&folder.path("gif")), Picture::load(&folder.path("png")))
    };
    let (gif, last) = record("119\n");
    assert!(gif == (last, 200));
    let ((gif, _), last) = record("1 down\n1\n1 down\n1 a\n31\n");
    assert!((gif.width, gif.height()) == (320, 256) && Picture::from_fn(224, 256, |x, y| gif.at(x + 48, y)) == last);
}
