use super::*;

#[test]
fn a_notice_leaves_a_panels_prompts_in_view() {
    let mut shell = Shell::opening(&Memory::default());
    let halves = |shell: &Shell| {
        let mut canvas = Canvas::new(shell.screen());
        shell.scene().draw(&mut canvas);
        let (top, bottom) = canvas.indices().split_at(canvas.indices().len() / 2);
        (top.to_vec(), bottom.to_vec())
    };
    let (top, bottom) = halves(&shell);
    shell.handle(Event::Answer("Saved".into()));
    let (top_with_notice, bottom_with_notice) = halves(&shell);
    assert!(top_with_notice != top && bottom_with_notice == bottom);
}
