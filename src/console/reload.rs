//! Art that takes the place of the built-in art while a development build runs.
//!
//! Sprites are constants, which code copies freely, so the canvas asks here each time that it draws one. In a release
//! build the answer is known when compiling. From the first reload on, what is replaced or baked is never freed.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, RwLock};

use super::notation::library::Module;
use super::{ScenePalette, Sprite, Stage};

/// Each built-in sprite, with the name of its module and its own.
pub type Catalogue = &'static [(&'static str, &'static str, Sprite)];

#[derive(Default)]
struct Replacements {
    /// How many reloads there have been.
    generation: u32,
    /// By the address of the built-in sprite's pixels: that sprite, and its replacement.
    sprites: BTreeMap<usize, (Sprite, Sprite)>,
    palettes: Vec<&'static ScenePalette>,
    stages: Vec<Stage>,
}

static REPLACEMENTS: OnceLock<RwLock<Arc<Replacements>>> = OnceLock::new();

#[inline]
fn replacements() -> Option<Arc<Replacements>> {
    if !cfg!(debug_assertions) {
        return None;
    }
    Some(REPLACEMENTS.get()?.read().unwrap_or_else(PoisonError::into_inner).clone())
}

pub fn replace(built_in: Catalogue, modules: Vec<Module>) {
    let mut new = Replacements { generation: generation() + 1, ..Replacements::default() };
    for module in modules {
        let sprites = Vec::from_iter(module.drawings.iter().map(Sprite::leaked));
        for (drawing, &sprite) in module.drawings.iter().zip(&sprites) {
            if let Some(&(_, _, old)) = built_in.iter().find(|old| old.0 == module.name && old.1 == drawing.name) {
                new.sprites.insert(old.pixels().as_ptr().addr(), (old, sprite));
            }
        }
        new.palettes.extend(ScenePalette::leaked(&module.name, &module.colours));
        new.stages.extend(module.stages.iter().map(|stage| Stage::leaked(&module.name, stage, &sprites)));
    }
    *REPLACEMENTS.get_or_init(RwLock::default).write().unwrap_or_else(PoisonError::into_inner) = Arc::new(new);
}

fn generation() -> u32 {
    replacements().map_or(0, |replacements| replacements.generation)
}

/// The same frame of the sprite as it is now.
#[inline]
pub(super) fn sprite(sprite: Sprite) -> Sprite {
    let Some(replacements) = replacements() else { return sprite };
    let address = sprite.pixels().as_ptr().addr();
    match replacements.sprites.range(..=address).next_back() {
        Some((start, (old, new))) if address - start < old.pixels().len() => {
            new.frame(((address - start) / (old.width() * old.height()) as usize) as u32)
        }
        _ => sprite,
    }
}

pub(super) fn palette(palette: &'static ScenePalette) -> &'static ScenePalette {
    replacements().and_then(|all| all.palettes.iter().copied().find(|new| new.name == palette.name)).unwrap_or(palette)
}

pub(super) fn stage(stage: Stage) -> Stage {
    replacements().and_then(|all| all.stages.iter().copied().find(|new| new.name == stage.name)).unwrap_or(stage)
}

/// Like a `OnceLock`, for what is worked out from art: it is worked out again after a reload.
#[derive(Debug)]
pub struct ArtCache<T: 'static> {
    built_in: OnceLock<T>,
    reloaded: Mutex<Option<(u32, &'static T)>>,
}

impl<T> ArtCache<T> {
    pub const fn new() -> ArtCache<T> {
        ArtCache { built_in: OnceLock::new(), reloaded: Mutex::new(None) }
    }

    #[inline]
    pub fn get(&self, bake: impl FnOnce() -> T) -> &T {
        let generation = generation();
        if generation == 0 {
            return self.built_in.get_or_init(bake);
        }
        let mut reloaded = self.reloaded.lock().unwrap_or_else(PoisonError::into_inner);
        reloaded.take_if(|(baked_in, _)| *baked_in != generation);
        reloaded.get_or_insert_with(|| (generation, Box::leak(Box::new(bake())))).1
    }
}

impl<T> Default for ArtCache<T> {
    fn default() -> ArtCache<T> {
        ArtCache::new()
    }
}

/// Like a `LazyLock`, for what is worked out from art.
pub struct Baked<T: 'static>(ArtCache<T>, fn() -> T);

impl<T> Baked<T> {
    pub const fn new(bake: fn() -> T) -> Baked<T> {
        Baked(ArtCache::new(), bake)
    }
}

impl<T> Deref for Baked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.get(self.1)
    }
}
