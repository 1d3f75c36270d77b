//! Sprites and sounds as games outside the project have written them.

use hothouse::{Sound, Sprite};

#[test]
fn released_sprites_and_sounds_still_read() {
    let sprite = |name| Sprite::from_notation(include_str!("../formats/1/sprites.txt"), name).unwrap();
    assert_eq!([sprite("colours").width(), sprite("leaf").width(), sprite("leaf").height()], [44, 4, 3]);
    for name in ["coin", "stroll"] {
        Sound::from_notation(include_str!("../formats/1/sounds.txt"), name).unwrap();
    }
}

#[test]
fn any_line_ending_gives_the_same_sprite_and_the_same_line_of_a_mistake() {
    for ending in ["\n", "\r\n", "\r"] {
        let read = |text: &str| Sprite::from_notation(&text.replace('\n', ending), "dot");
        assert_eq!(read("# Mine\nsprite dot\nrr\nrr\nrr\n").unwrap().height(), 3);
        assert!(read("# Mine\nsprite dot\nrr\nr\n").unwrap_err().to_string().contains("4: ragged"));
    }
}
