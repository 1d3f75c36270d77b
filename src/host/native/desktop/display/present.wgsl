// Copies the frame to the window at a whole scale. Whole-number arithmetic keeps every pixel square.

struct Placement {
    corner: vec2<i32>,
    size: vec2<i32>,
    scale: i32,
    gap_rows: i32,
}

@group(0) @binding(0) var frame: texture_2d<f32>;
@group(0) @binding(1) var<uniform> placement: Placement;

// One triangle that covers the window.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4(f32(index / 2u) * 4.0 - 1.0, f32(index % 2u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let at = vec2<i32>(position.xy) - placement.corner;
    if any(at < vec2(0)) || any(at >= placement.size) {
        return vec4(0.0, 0.0, 0.0, 1.0);
    }
    // With the CRT look, the gaps between scanlines are a second picture below the first.
    let in_gap = at.y % placement.scale >= placement.scale - placement.gap_rows;
    return textureLoad(frame, (at + vec2(0, select(0, placement.size.y, in_gap))) / placement.scale, 0);
}
