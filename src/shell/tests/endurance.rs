//! Long runs of random input.

use super::fumbling::endure;

#[test]
fn random_buttons_and_pointers_cause_no_panic_and_find_no_screen_that_cannot_be_left() {
    endure(crate::built_in(), 150_000, |_| {});
}
