//! The scenery behind a dialog.

use super::*;
use crate::testing::luminance;

fn previewing() -> Shell {
    let games = built_in();
    let (mode, level) = (Some("campaign"), Some("1".as_ref()));
    let launch = launch(&games, Wanted { game: Some("caterpillar"), mode, level, ..Wanted::default() });
    Shell::new(games, launch, None)
}

/// The mean luminance of the picture's right edge, which no panel reaches.
fn edge_light(scene: &Scene) -> f64 {
    let mut canvas = Canvas::new(scene.screen);
    scene.draw(&mut canvas);
    let rgba = canvas.to_rgba();
    (60..160).map(|y| luminance(rgba.as_chunks().0[y * 320 + 319])).sum::<f64>() / 100.0
}

#[test]
fn a_pause_dims_it_too_slowly_to_flash_and_a_preview_and_a_screenshot_do_not() {
    let mut shell = previewing();
    shell.wait(60);
    let lit = edge_light(&shell.scene());
    shell.choose("Play");
    assert!((edge_light(&shell.scene()) - lit).abs() < 0.02);
    shell.keys(&["Escape"]);
    shell.wait(12);
    assert!(shell.panel_text().starts_with("Paused") && lit - edge_light(&shell.scene()) < 0.05);
    shell.wait(30);
    assert!(edge_light(&shell.scene()) < lit / 2.0);
    assert!((edge_light(&shell.scene().without_panel()) - lit).abs() < 0.02);
    shell.choose("Options");
    assert!(edge_light(&shell.scene()) < lit / 2.0);
}
