//! A Vulkan driver that breaks on demand: Mesa's emulated one, passed off as a real GPU.
//!
//! The tests build this file alone as a library. In the folder `FRAIL_DRIVER` it writes `used` when it presents, and
//! once `fault` holds an error code and some calls' names, those calls return that code.

use std::ffi::{CStr, c_char, c_void};
use std::mem::transmute;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

unsafe extern "C" {
    fn dlopen(file: *const c_char, flags: i32) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: *const c_char) -> usize;
}

/// Every call here has at most six arguments, and those travel in registers, so one signature serves for all.
type Call = extern "C" fn(usize, usize, usize, usize, usize, usize) -> isize;

const WRAPPED: [(&str, Call); 7] = [
    ("vkGetDeviceProcAddr", call::<0>),
    ("vkGetPhysicalDeviceProperties", call::<1>),
    ("vkQueuePresentKHR", call::<2>),
    ("vkQueueSubmit", call::<3>),
    ("vkAcquireNextImageKHR", call::<4>),
    ("vkCreateSwapchainKHR", call::<5>),
    ("vkDeviceWaitIdle", call::<6>),
];
static REAL: [AtomicUsize; WRAPPED.len()] = [const { AtomicUsize::new(0) }; WRAPPED.len()];

fn forward(address: usize, [a, b, c, d, e, f]: [usize; 6]) -> isize {
    // SAFETY: the address is one of Mesa's entry points, and the arguments are those that the loader gave for it.
    unsafe { transmute::<usize, Call>(address)(a, b, c, d, e, f) }
}

fn mesa(name: &CStr) -> usize {
    // SAFETY: both strings end in a zero.
    unsafe { dlsym(dlopen(c"libvulkan_lvp.so".as_ptr(), 1), name.as_ptr()) }
}

fn wrap(name: usize, real: isize) -> isize {
    // SAFETY: Vulkan passes a call's name as a C string.
    let name = unsafe { CStr::from_ptr(name as *const c_char) }.to_string_lossy();
    let Some(place) = WRAPPED.iter().position(|(wrapped, _)| *wrapped == name).filter(|_| real != 0) else {
        return real;
    };
    REAL[place].store(real as usize, Relaxed);
    WRAPPED[place].1 as usize as isize
}

extern "C" fn call<const PLACE: usize>(a: usize, b: usize, c: usize, d: usize, e: usize, f: usize) -> isize {
    let (name, folder) = (WRAPPED[PLACE].0, PathBuf::from(std::env::var_os("FRAIL_DRIVER").unwrap()));
    let fault = std::fs::read_to_string(folder.join("fault")).unwrap_or_default();
    if let Some((code, _)) = fault.split_once(' ').filter(|(_, calls)| calls.contains(name)) {
        return code.parse().unwrap();
    }
    let result = forward(REAL[PLACE].load(Relaxed), [a, b, c, d, e, f]);
    match name {
        "vkGetDeviceProcAddr" => return wrap(b, result),
        // SAFETY: the fifth word of `VkPhysicalDeviceProperties` is the device's type, and 2 is a discrete GPU.
        "vkGetPhysicalDeviceProperties" => unsafe { (b as *mut u32).add(4).write(2) },
        "vkQueuePresentKHR" => std::fs::write(folder.join("used"), "").unwrap(),
        _ => {}
    }
    result
}

#[unsafe(no_mangle)]
extern "C" fn vk_icdNegotiateLoaderICDInterfaceVersion(version: usize) -> isize {
    forward(mesa(c"vk_icdNegotiateLoaderICDInterfaceVersion"), [version, 0, 0, 0, 0, 0])
}

#[unsafe(no_mangle)]
extern "C" fn vk_icdGetInstanceProcAddr(instance: usize, name: usize) -> isize {
    wrap(name, forward(mesa(c"vk_icdGetInstanceProcAddr"), [instance, name, 0, 0, 0, 0]))
}
