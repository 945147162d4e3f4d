//! GXM's context, and the three buffers that take turns on the screen. As in libvita2d, two frames
//! may wait for the screen, so that one's vertices are worked on while the last one's pixels are.

use crate::{
    boot,
    display::{self, FrameBuffer, HEIGHT, WIDTH},
    memory::{Block, Kind},
    sce::{self, *},
};
use core::{
    ffi::c_void,
    ptr,
    sync::atomic::{AtomicU32, Ordering},
};

const _: () = assert!(
    WIDTH.is_multiple_of(SCE_GXM_TILE_SIZEX) && HEIGHT.is_multiple_of(SCE_GXM_TILE_SIZEY),
    "the depth buffer is a whole number of tiles"
);

/// How many frames may have been started and not yet be on the screen.
pub const IN_FLIGHT: usize = 2;

/// How many frames have been on the screen. The GPU has done with all that those read.
static SHOWN: AtomicU32 = AtomicU32::new(0);

pub fn frames_shown() -> u32 {
    SHOWN.load(Ordering::Acquire)
}

/// Asks GXM to find the render target's memory itself.
const NO_BLOCK: i32 = -1;

struct Canvas {
    buffer: FrameBuffer,
    surface: SceGxmColorSurface,
    sync: Handle,
}

pub struct Device {
    pub context: Handle,
    target: Handle,
    depths: SceGxmDepthStencilSurface,
    /// The first is drawn on next, and the last was drawn on last.
    canvases: [Canvas; IN_FLIGHT + 1],
}

impl Device {
    pub fn new() -> Result<Device, Refusal> {
        attempt!(sceGxmInitialize(&SceGxmInitializeParams {
            flags: 0,
            display_queue_max_pending_count: IN_FLIGHT as u32,
            display_queue_callback: show,
            display_queue_callback_data_size: size_of::<FrameBuffer>(),
            parameter_buffer_size: SCE_GXM_DEFAULT_PARAMETER_BUFFER_SIZE,
        }));
        Ok(Device {
            context: context()?,
            target: render_target()?,
            depths: depth_surface()?,
            canvases: [Canvas::new()?, Canvas::new()?, Canvas::new()?],
        })
    }

    /// Draws one scene, and queues it for the screen. Its buffer may still be showing, and then the
    /// sync object has the GPU wait before it writes a pixel.
    pub fn frame(
        &mut self,
        draw: impl FnOnce(Handle) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let Device { context, target, ref depths, canvases: [ref new, .., ref old] } = *self;
        // SAFETY: the handles are GXM's own, and the queue copies the buffer's address.
        unsafe {
            attempt!(sceGxmBeginScene(context, 0, target, 0, 0, new.sync, &new.surface, depths));
            draw(context)?;
            attempt!(sceGxmEndScene(context, 0, 0));
            let data = ptr::from_ref(&new.buffer).cast();
            attempt!(sceGxmDisplayQueueAddEntry(old.sync, new.sync, data));
        }
        self.canvases.rotate_left(1);
        Ok(())
    }

    /// Waits until it is drawn.
    pub fn latest_frame(&self) -> FrameBuffer {
        // SAFETY: no scene is open outside `frame`.
        unsafe { sce::sceGxmFinish(self.context) };
        self.canvases[IN_FLIGHT].buffer
    }
}

/// Runs on the display queue's thread, once a frame has been drawn.
extern "C" fn show(data: *const c_void) {
    if !boot::has_stopped() {
        // SAFETY: this is a copy of what `frame` queued.
        unsafe { data.cast::<FrameBuffer>().read() }.show();
    }
    SHOWN.fetch_add(1, Ordering::Release);
}

fn context() -> Result<Handle, Refusal> {
    let host = Block::new(Kind::Main, SCE_GXM_MINIMUM_CONTEXT_HOST_MEM_SIZE)?;
    let vdm = Block::mapped(Kind::Shared, SCE_GXM_DEFAULT_VDM_RING_BUFFER_SIZE)?;
    let vertex = Block::mapped(Kind::Shared, SCE_GXM_DEFAULT_VERTEX_RING_BUFFER_SIZE)?;
    let fragment = Block::mapped(Kind::Shared, SCE_GXM_DEFAULT_FRAGMENT_RING_BUFFER_SIZE)?;
    let usse = Block::new(Kind::Shared, SCE_GXM_DEFAULT_FRAGMENT_USSE_RING_BUFFER_SIZE)?;
    let (mut usse_offset, mut context) = (0, 0);
    // SAFETY: each block is new, and is GXM's from here on.
    unsafe {
        attempt!(sceGxmMapFragmentUsseMemory(usse.base, usse.bytes, &mut usse_offset));
        let params = SceGxmContextParams {
            host_mem: host.base,
            host_mem_size: host.bytes,
            vdm_ring_buffer_mem: vdm.base,
            vdm_ring_buffer_mem_size: vdm.bytes,
            vertex_ring_buffer_mem: vertex.base,
            vertex_ring_buffer_mem_size: vertex.bytes,
            fragment_ring_buffer_mem: fragment.base,
            fragment_ring_buffer_mem_size: fragment.bytes,
            fragment_usse_ring_buffer_mem: usse.base,
            fragment_usse_ring_buffer_mem_size: usse.bytes,
            fragment_usse_ring_buffer_offset: usse_offset,
        };
        attempt!(sceGxmCreateContext(&params, &mut context));
    }
    Ok(context)
}

fn render_target() -> Result<Handle, Refusal> {
    let params = SceGxmRenderTargetParams {
        flags: 0,
        width: WIDTH as u16,
        height: HEIGHT as u16,
        scenes_per_frame: 1,
        multisample_mode: SCE_GXM_MULTISAMPLE_NONE,
        multisample_locations: 0,
        driver_mem_block: NO_BLOCK,
    };
    let mut target = 0;
    attempt!(sceGxmCreateRenderTarget(&params, &mut target));
    Ok(target)
}

fn depth_surface() -> Result<SceGxmDepthStencilSurface, Refusal> {
    let samples = Block::mapped(Kind::Shared, display::BYTES)?;
    let mut surface = SceGxmDepthStencilSurface::default();
    // SAFETY: the block has four bytes for each pixel, which this format shares with the stencil.
    unsafe {
        attempt!(sceGxmDepthStencilSurfaceInit(
            &mut surface,
            SCE_GXM_DEPTH_STENCIL_FORMAT_S8D24,
            SCE_GXM_DEPTH_STENCIL_SURFACE_TILED,
            WIDTH,
            samples.base,
            ptr::null_mut(),
        ))
    };
    Ok(surface)
}

impl Canvas {
    fn new() -> Result<Canvas, Refusal> {
        let buffer = FrameBuffer::new(Block::mapped(Kind::Video, display::BYTES)?);
        let mut canvas = Canvas { buffer, surface: SceGxmColorSurface::default(), sync: 0 };
        // SAFETY: the buffer is of this size and format.
        unsafe {
            attempt!(sceGxmColorSurfaceInit(
                &mut canvas.surface,
                SCE_GXM_COLOR_FORMAT_A8B8G8R8,
                SCE_GXM_COLOR_SURFACE_LINEAR,
                SCE_GXM_COLOR_SURFACE_SCALE_NONE,
                SCE_GXM_OUTPUT_REGISTER_SIZE_32BIT,
                WIDTH,
                HEIGHT,
                WIDTH,
                buffer.0,
            ))
        };
        attempt!(sceGxmSyncObjectCreate(&mut canvas.sync));
        Ok(canvas)
    }
}
