//! Generated from schema/ by `./run schema`. Edit the TypeScript, which has the details.

pub const AUTOPILOT_BLIND: u32 = 1;
pub const AUTOPILOT_KEEPS_TIME: u32 = 4;
pub const AUTOPILOT_LEAVES: u32 = 2;
pub const AUTOPILOT_MAGIC: u32 = 1346459734;
pub const AUTOPILOT_MARK: u32 = 32768;
pub const AUTOPILOT_SILENT: u32 = 8;
pub const AUTOPILOT_UNSEEN: u32 = 16384;
pub const FIGURES_DRAWN: u32 = 1;
pub const FIGURES_FADING: u32 = 2;
pub const FIGURES_HURRIED: u32 = 4;
pub const GUEST_MAGIC: u32 = 1397184598;

pub const GPU_FIRST_UNLIT_ROW: u32 = 258;
pub const GPU_MAP_TEXELS: u32 = 256;
pub const GPU_NO_PAGE: u32 = 4294967295;
pub const GPU_STILL: u32 = 4096;

pub const MOST_CALL_MILLIS: u32 = 10000;
pub const MOST_HEAP_BYTES: u32 = 6291456;
pub const MOST_POLLS: u32 = 1000;
pub const OP_BUFFER_WORDS: u32 = 4096;

pub const INPUT_WORDS: u32 = 32;
pub const STICK_REACH: u32 = 128;

pub const BLANK_TILE: u32 = 127;
pub const ENTITIES: u32 = 64;
pub const MAP_SLOTS: u32 = 5;
pub const NO_FACING: u32 = 4;

pub const ARRAY_ALIGNMENT: u32 = 16;
pub const CLEAR_TEXEL: u32 = 255;
pub const GLYPHS_ACROSS: u32 = 16;
pub const MAX_FACE_PIXELS: u32 = 32;
pub const MAX_OVERHANG_PIXELS: u32 = 16;
pub const PAK_MAGIC: u32 = 1263556694;
pub const PAK_VERSION: u32 = 2;
pub const PALETTE_COLOURS: u32 = 256;
pub const PEOPLE_PAGE: u32 = 1;
pub const PEOPLE_PALETTE: u32 = 1;
pub const PICTURE_PALETTE: u32 = 2;
pub const POSITION_STEPS: u32 = 32;
pub const SECTOR_BYTES: u32 = 2048;
pub const SHADOW_FRAME: u32 = 0;
pub const SKY_GROUP: u32 = 62;
pub const TURNS: u32 = 4;
pub const UI_PAGE: u32 = 0;
pub const UI_PALETTE: u32 = 0;
pub const UV_STEPS: u32 = 32768;
pub const WAITS_FOR_OP: u32 = 0;

pub const ALBUM_PICTURES: u32 = 8;
pub const CLEAR_SHADE: u32 = 4;
pub const FLIP_X: u32 = 32;
pub const FLIP_Y: u32 = 64;
pub const MOST_PICTURES: u32 = 1024;
pub const MOST_WASHES: u32 = 32;
pub const RUN_SHIFT: u32 = 3;
pub const SPRITE_SLOTS: u32 = 192;
pub const WASH_COUNT: u32 = 16;

pub const TRACE_COUNT_MASK: u32 = 65535;
pub const TRACE_SAMPLE_RATE: u32 = 44100;

pub const CLIP_ENTRY_TICKS: u32 = 600;
pub const CLIP_HEAD_BYTES: u32 = 6144;
pub const CLIP_MAGIC: u32 = 1129732182;
pub const CLIP_NAME_LETTERS: u32 = 40;
pub const CLIP_SAMPLE_RATE: u32 = 24000;
pub const CLIP_SECTOR_BYTES: u32 = 2048;
pub const CLIP_TICK_FRAMES: u32 = 400;
pub const CODE_LETTERS: u32 = 16;
pub const LINK_MAGIC: u32 = 1280727126;
pub const LINK_PORT: u32 = 24150;
pub const LINK_REFUSAL: u32 = 65535;
pub const LINK_SALT_BYTES: u32 = 16;
pub const LINK_TAG_BYTES: u32 = 16;
pub const MOST_CLIP_ENTRIES: u32 = 1024;
pub const MOST_PACKET_BYTES: u32 = 114688;
pub const MOST_RECORD_BYTES: u32 = 4096;
pub const MOST_UNSHOWN_PACKETS: u32 = 4;
pub const PACKET_CHECKED_FROM: u32 = 8;
pub const PACKET_MAGIC: u32 = 1347835990;
pub const PAN_STEPS: u32 = 4096;
pub const PLANE_COLOURS: u32 = 256;
pub const PLANE_HEIGHT: u32 = 240;
pub const PLANE_PIXELS: u32 = 107520;
pub const PLANE_WIDTH: u32 = 448;
pub const READ_AHEAD_BYTES: u32 = 524288;
pub const RING_BYTES: u32 = 524288;
pub const RING_MAGIC: u32 = 1381390422;
pub const SPAN_BITS: u32 = 14;
pub const VIDEO_TICK_BYTES: u32 = 26624;
pub const VIDEO_VERSION: u32 = 1;
pub const WISH_MAGIC: u32 = 1465276502;
pub const ZOOMS: u32 = 3;

pub const BEDROCK_DEPTH: u32 = 16;
pub const COMPASS_PIXELS: u32 = 34;
pub const DEFAULT_PITCH: u32 = 35;
pub const EYE_DISTANCE: u32 = 136;
pub const FAR_DEPTH: u32 = 340;
pub const FOG_DEPTH: u32 = 250;
pub const GUARD_BAND_PIXELS: u32 = 1600;
pub const LARGEST_PICTURE: u32 = 8192;
pub const LEAST_WIDTH: u32 = 320;
pub const LEAST_ZOOM: u32 = 600;
pub const MOST_TILT: u32 = 448;
pub const MOST_ZOOM: u32 = 3000;
pub const NEAR_DEPTH: u32 = 12;
pub const SCREEN_HEIGHT: u32 = 272;
pub const SCREEN_WIDTH: u32 = 480;
pub const TURN_STEPS: u32 = 4096;
pub const ZOOM_STEPS: u32 = 1000;

pub const ARENA_MARKS: u32 = 4;
pub const CLOSE_PITCH: u32 = 65;
pub const FAR_FEET_X: u32 = 328;
pub const FAR_FEET_Y: u32 = 114;
pub const NEAR_FEET_X: u32 = 152;
pub const NEAR_FEET_Y: u32 = 173;

pub const FIGURE_PIXELS: u32 = 64;
pub const LEAST_FIELD_HEIGHT: u32 = 15;
pub const MOST_FIELD_HEIGHT: u32 = 32;
pub const USUAL_FIELD_HEIGHT: u32 = 22;

pub const DAY_SECOND: u32 = 50400;
pub const SECONDS_A_DAY: u32 = 86400;

pub const BOX_GLIDES: u32 = 64;
pub const BOX_SHADOW: u32 = 8;
pub const FONT_TABLE: u32 = 48;
pub const GLYPHS: u32 = 256;
pub const GLYPH_TEXELS: u32 = 8;
pub const ICON_TEXELS: u32 = 16;
pub const LABEL_BOBS: u32 = 64;
pub const LABEL_CENTRED: u32 = 16;
pub const LABEL_RIGHT: u32 = 8;
pub const LABEL_SHADOW: u32 = 32;
pub const MOST_MARKS: u32 = 512;
pub const MOST_RADIUS: u32 = 7;
pub const MOST_SCALE: u32 = 7;
pub const RIM_SHIFT: u32 = 4;
pub const UI_LAYERS: u32 = 16;

pub const BUTTON_A: u32 = 1;
pub const BUTTON_B: u32 = 2;
pub const BUTTON_SELECT: u32 = 4;
pub const BUTTON_START: u32 = 8;
pub const BUTTON_RIGHT: u32 = 16;
pub const BUTTON_LEFT: u32 = 32;
pub const BUTTON_UP: u32 = 64;
pub const BUTTON_DOWN: u32 = 128;
pub const BUTTON_L: u32 = 256;
pub const BUTTON_R: u32 = 512;
pub const BUTTON_CAMERA: u32 = 1024;
pub const BUTTON_FAST: u32 = 8192;

pub const INPUT_WIDTH: u32 = 0;
pub const INPUT_HEIGHT: u32 = 1;
pub const INPUT_LOOKX: u32 = 2;
pub const INPUT_LOOKY: u32 = 3;
pub const INPUT_TURNBY: u32 = 4;
pub const INPUT_TILTBY: u32 = 5;
pub const INPUT_ZOOMBY: u32 = 6;
pub const INPUT_ISDRAGGING: u32 = 7;
pub const INPUT_COVERED: u32 = 8;
pub const INPUT_CLOCK: u32 = 31;
pub const INPUT_POINTER: u32 = 16;
pub const INPUT_TAP: u32 = 17;
pub const INPUT_TAPX: u32 = 18;
pub const INPUT_TAPY: u32 = 19;
pub const INPUT_TYPED: u32 = 20;
pub const INPUT_TYPEDKEY: u32 = 21;
pub const INPUT_FRAMEMICROS: u32 = 24;
pub const INPUT_MISSEDBLANKS: u32 = 25;
pub const INPUT_ISLOGGED: u32 = 26;

pub const TRACE_COUNT: u32 = 65536;
pub const TRACE_HASH: u32 = 131072;
pub const TRACE_PIXELS: u32 = 262144;
pub const TRACE_PROBE: u32 = 524288;
pub const TRACE_SAMPLES: u32 = 1048576;
pub const TRACE_REGISTERS: u32 = 2097152;
pub const TRACE_VIDEO: u32 = 4194304;

pub const FILE_SAVE: u32 = 0;
pub const FILE_PREVIOUS: u32 = 1;
pub const FILE_SETTINGS: u32 = 2;
pub const FILE_RESUME: u32 = 3;
pub const FILE_DAMAGED: u32 = 9;

pub const FILES_A_PLAYTHROUGH: u32 = 128;

pub const STORAGE_DONE: u32 = 0;
pub const STORAGE_MISSING: u32 = 1;
pub const STORAGE_FULL: u32 = 2;
pub const STORAGE_BLOCKED: u32 = 3;

pub const SOURCE_LIVE: u32 = 0;
pub const SOURCE_LIST: u32 = 1;
pub const SOURCE_CLIP: u32 = 2;

pub const SPAN_KEEP: u32 = 0;
pub const SPAN_FILL: u32 = 1;
pub const SPAN_COPY: u32 = 2;

pub const CODE_ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub const LINK_KEY_INFO: &str = "voxelmon link";

pub const REMOTE_FOLDER: &str = "voxelmon-remote";
pub const REMOTE_RING: &str = "ring";
pub const REMOTE_WISH: &str = "wish";

pub const CLIP_FOLDER: &str = "clips";
pub const CLIP_EXTENSION: &str = ".vxclip";

pub const NEIGHBOURS: [(i32, i32); 8] = [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rung {
    pub details: u32,
    pub triangles: u32,
    pub grass: u32,
    pub scale: u32,
    pub sight: u32,
    pub most_zoom: u32,
    pub fighter_voxels: u32,
    pub trainer_voxels: u32,
    pub creature_voxels: u32,
}
pub const RUNGS: [Rung; 3] = [
    Rung { details: 7, triangles: 9000, grass: 128, scale: 1, sight: 320, most_zoom: 1500, fighter_voxels: 28, trainer_voxels: 14, creature_voxels: 10 },
    Rung { details: 15, triangles: 52000, grass: 192, scale: 2, sight: 440, most_zoom: 2500, fighter_voxels: 64, trainer_voxels: 28, creature_voxels: 20 },
    Rung { details: 55, triangles: 400000, grass: 256, scale: 2, sight: 600, most_zoom: 3000, fighter_voxels: 64, trainer_voxels: 64, creature_voxels: 28 },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Far,
    Middle,
    Coarse,
    Fine,
    LargeVoxels,
    Voxels,
}
impl Detail {
    pub const ALL: [Self; 6] = [Self::Far, Self::Middle, Self::Coarse, Self::Fine, Self::LargeVoxels, Self::Voxels];
}

pub const DETAIL_TRIANGLES: [u32; 6] = [30, 60, 80, 240, 335, 860];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SectionKind {
    Records,
    Palettes,
    Sprites,
    Sound,
    Page,
    Bank,
    Map,
    Region,
    Blockset,
    Album,
    Lighting,
    Emitters,
}
impl SectionKind {
    pub const ALL: [Self; 12] = [Self::Records, Self::Palettes, Self::Sprites, Self::Sound, Self::Page, Self::Bank, Self::Map, Self::Region, Self::Blockset, Self::Album, Self::Lighting, Self::Emitters];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Terrain,
    Water,
    Cutout,
    Vessel,
    Grass,
    Flowers,
    NorthWall,
    SouthWall,
    WestWall,
    EastWall,
    Ceiling,
    Overhead,
}
impl Layer {
    pub const ALL: [Self; 12] = [Self::Terrain, Self::Water, Self::Cutout, Self::Vessel, Self::Grass, Self::Flowers, Self::NorthWall, Self::SouthWall, Self::WestWall, Self::EastWall, Self::Ceiling, Self::Overhead];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CameraKind {
    Diorama,
    Third,
    First,
}
impl CameraKind {
    pub const ALL: [Self; 3] = [Self::Diorama, Self::Third, Self::First];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ShotKind {
    Close,
    Waiting,
    Wide,
    Near,
    NearLow,
    Far,
    FarLow,
}
impl ShotKind {
    pub const ALL: [Self; 7] = [Self::Close, Self::Waiting, Self::Wide, Self::Near, Self::NearLow, Self::Far, Self::FarLow];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Motion {
    Scatter,
    Gather,
    Rise,
    Splash,
    Swirl,
    Crackle,
    Fall,
}
impl Motion {
    pub const ALL: [Self; 7] = [Self::Scatter, Self::Gather, Self::Rise, Self::Splash, Self::Swirl, Self::Crackle, Self::Fall];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weather {
    Clear,
    Rain,
    Mist,
}
impl Weather {
    pub const ALL: [Self; 3] = [Self::Clear, Self::Rain, Self::Mist];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Darkness {
    None,
    Unlit,
    Flash,
    Dim,
}
impl Darkness {
    pub const ALL: [Self; 4] = [Self::None, Self::Unlit, Self::Flash, Self::Dim];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Motes {
    None,
    Dust,
    Pollen,
    Snow,
    Spirits,
    Embers,
}
impl Motes {
    pub const ALL: [Self; 6] = [Self::None, Self::Dust, Self::Pollen, Self::Snow, Self::Spirits, Self::Embers];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SurfaceKind {
    Foliage,
    Night,
    Always,
    Daylight,
    Flue,
}
impl SurfaceKind {
    pub const ALL: [Self; 5] = [Self::Foliage, Self::Night, Self::Always, Self::Daylight, Self::Flue];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EmitterKind {
    Lamp,
    Glow,
    Window,
    Shaft,
    Shore,
    Chimney,
    Fireflies,
    Leaves,
}
impl EmitterKind {
    pub const ALL: [Self; 8] = [Self::Lamp, Self::Glow, Self::Window, Self::Shaft, Self::Shore, Self::Chimney, Self::Fireflies, Self::Leaves];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pass {
    Sky,
    Solid,
    Cutout,
    Blended,
    Screen,
}
impl Pass {
    pub const ALL: [Self; 5] = [Self::Sky, Self::Solid, Self::Cutout, Self::Blended, Self::Screen];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GpuCommand {
    Uniforms,
    Mesh,
    Page,
    Palette,
    Places,
    Sources,
    Step,
    Draw,
}
impl GpuCommand {
    pub const ALL: [Self; 8] = [Self::Uniforms, Self::Mesh, Self::Page, Self::Palette, Self::Places, Self::Sources, Self::Step, Self::Draw];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Material {
    Sky,
    Solid,
    Cutout,
    Blended,
    Screen,
    LitSolid,
    LitCutout,
    LitCard,
    Fighter,
    Water,
    Opened,
    Thinned,
    Backdrop,
    Land,
    Sea,
    SolidCaster,
    CutoutCaster,
    Mirrored,
}
impl Material {
    pub const ALL: [Self; 18] = [Self::Sky, Self::Solid, Self::Cutout, Self::Blended, Self::Screen, Self::LitSolid, Self::LitCutout, Self::LitCard, Self::Fighter, Self::Water, Self::Opened, Self::Thinned, Self::Backdrop, Self::Land, Self::Sea, Self::SolidCaster, Self::CutoutCaster, Self::Mirrored];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Plain,
    Ground,
    Shadows,
    FigureShadows,
    Mirror,
    World,
    Heavens,
    OverWorld,
    Interface,
}
impl Step {
    pub const ALL: [Self; 9] = [Self::Plain, Self::Ground, Self::Shadows, Self::FigureShadows, Self::Mirror, Self::World, Self::Heavens, Self::OverWorld, Self::Interface];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Plain,
    Low,
    Medium,
    High,
}
impl Level {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Low, Self::Medium, Self::High];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Shadows,
    Occlusion,
    Lamplight,
    Clouds,
    Water,
    Reflections,
    Wind,
    Particles,
    Haze,
    TiltShift,
    Bloom,
    Grade,
}
impl Effect {
    pub const ALL: [Self; 12] = [Self::Shadows, Self::Occlusion, Self::Lamplight, Self::Clouds, Self::Water, Self::Reflections, Self::Wind, Self::Particles, Self::Haze, Self::TiltShift, Self::Bloom, Self::Grade];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SourceKind {
    Lamp,
    Glow,
    Window,
    Shaft,
    Shore,
    Chimney,
    Fireflies,
    Leaves,
    Pool,
    Ripple,
}
impl SourceKind {
    pub const ALL: [Self; 10] = [Self::Lamp, Self::Glow, Self::Window, Self::Shaft, Self::Shore, Self::Chimney, Self::Fireflies, Self::Leaves, Self::Pool, Self::Ripple];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sway {
    Rigid,
    Tree,
    Tuft,
}
impl Sway {
    pub const ALL: [Self; 3] = [Self::Rigid, Self::Tree, Self::Tuft];
}

/// Something that gives light or gives something off; see `Emitter`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Source {
    pub position: [f32; 3],
    pub kind: f32,
    pub facing: [f32; 2],
    pub floor: f32,
    pub size: f32,
    pub colour: [f32; 3],
    pub strength: f32,
}

/// What every shader knows of the frame. Lengths are in world pixels.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Uniforms {
    pub to_clip: [[f32; 4]; 4],
    pub cutaway: [[f32; 4]; 10],
    pub walkers: [[f32; 4]; 6],
    pub sky: [[f32; 4]; 4],
    pub anchor: [f32; 3],
    pub seconds: f32,
    pub eye: [f32; 3],
    pub focal: f32,
    pub right: [f32; 3],
    pub near_depth: f32,
    pub up: [f32; 3],
    pub water_level: f32,
    pub forward: [f32; 3],
    pub floor_level: f32,
    pub fog: [f32; 3],
    pub mist: f32,
    pub to_light: [f32; 3],
    pub rain: f32,
    pub direct: [f32; 3],
    pub wind: f32,
    pub ambient: [f32; 3],
    pub clouds: f32,
    pub bounce: [f32; 3],
    pub stars: f32,
    pub to_sun: [f32; 3],
    pub outdoors: f32,
    pub to_moon: [f32; 3],
    pub hour: f32,
    pub cloud_colour: [f32; 3],
    pub saturation: f32,
    pub tint: [f32; 3],
    pub contrast: f32,
    pub vignette_colour: [f32; 3],
    pub vignette: f32,
    pub air: [f32; 3],
    pub air_size: f32,
    pub viewport: [f32; 2],
    pub fog_depths: [f32; 2],
    pub square_corner: [f32; 2],
    pub square_side: f32,
    pub bloom: f32,
    pub region_offset: [f32; 2],
    pub sharp: [f32; 2],
    pub blur_length: f32,
    pub motes: i32,
    pub level: i32,
    pub effects: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum VideoState {
    Closed,
    Waiting,
    Live,
    Listing,
    Playing,
    Refused,
}
impl VideoState {
    pub const ALL: [Self; 6] = [Self::Closed, Self::Waiting, Self::Live, Self::Listing, Self::Playing, Self::Refused];
}

/// Starts the file; a `SectionEntry` for each section follows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct PakHeader {
    pub magic: u32,
    pub version: u32,
    pub file_bytes: u32,
    pub section_count: u32,
    pub directory_crc: u32,
}

/// Finds one section. Entries are sorted by kind, then id.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct SectionEntry {
    pub kind: u16,
    pub id: u16,
    pub offset: u32,
    pub stored_bytes: u32,
    pub bytes: u32,
    pub crc: u32,
}

/// Finds one game-data record within its section.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct RecordEntry {
    pub table: u16,
    pub id: u16,
    pub offset: u32,
    pub bytes: u32,
}

/// One sprite's frames on the people page, indexed by its id.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct SpriteEntry {
    pub first_frame: u16,
    pub frame_count: u8,
    pub rock: u8,
}

/// Starts a texture page; each frame's swizzled texels follow.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct PageHeader {
    pub width: u16,
    pub height: u16,
    pub frame_count: u16,
    pub ticks_per_frame: u16,
}

/// A corner, in the order that the PSP reads; `light` is RGBA.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Vertex {
    pub u: u16,
    pub v: u16,
    pub light: u32,
    pub x: i16,
    pub y: i16,
    pub z: i16,
    pub spare: u16,
}

/// Starts a bank; pieces, vertices and 16-bit indices follow.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct BankHeader {
    pub piece_count: u32,
    pub vertex_count: u32,
    pub index_count: u32,
}

/// A mesh that is placed on blocks and drawn with one call.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Piece {
    pub first_vertex: u32,
    pub first_index: u32,
    pub vertex_count: u16,
    pub index_count: u16,
    pub has_quarters: u16,
    pub page: u16,
    pub layer: u8,
    pub details: u8,
    pub min_x: i8,
    pub min_y: i8,
    pub min_z: i8,
    pub max_x: i8,
    pub max_y: u8,
    pub max_z: i8,
}

/// Starts a map.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct MapHeader {
    pub width_blocks: u16,
    pub height_blocks: u16,
    pub region: u16,
    pub blockset: u16,
    pub region_x: u16,
    pub region_y: u16,
    pub focus_min_x: i16,
    pub focus_min_y: i16,
    pub focus_max_x: i16,
    pub focus_max_y: i16,
    pub palette: u16,
    pub wall_height: u8,
    pub ceiling: u8,
}

/// Starts the scenery of a lone map, or of all that are joined.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct RegionHeader {
    pub width_blocks: u16,
    pub height_blocks: u16,
    pub repeat_blocks: u16,
    pub map_count: u16,
    pub bank_count: u16,
    pub page_count: u16,
    pub instance_count: u16,
    pub cut_count: u16,
    pub placement_count: u32,
}

/// What Cut leaves of a block, or of the light on its neighbour.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Cut {
    pub block_x: u16,
    pub block_y: u16,
    pub instance: u16,
    pub becomes: u16,
    pub east: i8,
    pub south: i8,
}

/// What stands on one block; `top` is its greatest height.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct BlockInstance {
    pub first_placement: u32,
    pub cell_tops: u32,
    pub placement_count: u8,
    pub palette: u8,
    pub block: u8,
    pub top: u8,
}

/// A piece on a block; `bank` counts into the region's list.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Placement {
    pub piece: u16,
    pub bank: u16,
    pub details: u16,
    pub while_intact: u8,
    pub once_replaced: u8,
}

/// Some memory that a GE command list points at.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct GeRegion {
    pub address: u32,
    pub bytes: u32,
    pub kept_bytes: u32,
    pub crc_at_start: u32,
    pub crc_at_end: u32,
}

/// Precedes the guest's bytecode, and names the pak it goes with.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct GuestHeader {
    pub magic: u32,
    pub bytecode_crc: u32,
    pub pak_directory_crc: u32,
}

/// Ticks follow, then warps, then the `BootOptions` as JSON.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct AutopilotHeader {
    pub magic: u32,
    pub tick_count: u32,
    pub warp_count: u32,
    pub flags: u32,
    pub request_micros: u32,
    pub read_micros_per_kib: u32,
    pub write_micros_per_kib: u32,
}

/// A call of the guest's `warp`, made before a tick.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct AutopilotWarp {
    pub tick: u32,
    pub map: u16,
    pub cell_x: u8,
    pub cell_y: u8,
}

/// What the runtime measured in one tick.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct TickFigures {
    pub start_micros: u32,
    pub guest_micros: u32,
    pub ops_micros: u32,
    pub collect_micros: u32,
    pub gpu_micros: u32,
    pub draw_list_micros: u32,
    pub submit_micros: u32,
    pub audio_micros: u32,
    pub io_micros: u32,
    pub triangles: u32,
    pub draws: u32,
    pub heap_bytes: u32,
    pub peak_bytes: u32,
    pub collections: u32,
    pub audio_underruns: u32,
    pub audio_held_millis: u32,
    pub flags: u16,
    pub missed_blanks: u16,
    pub buttons: u32,
    pub ops_crc: u32,
    pub video_state: u32,
    pub video_sequence: u32,
    pub video_pictures: u32,
    pub clip_sound_frames: u32,
    pub clip_sound_breaks: u32,
}

/// Starts one frame of a stream, or one tick of a clip.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct PacketHeader {
    pub magic: u32,
    pub crc: u32,
    pub bytes: u32,
    pub sequence: u32,
    pub span_bytes: u32,
    pub colours: u16,
    pub sound_frames: u16,
}

/// All that the game tells a sender.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Wish {
    pub magic: u32,
    pub ask: u32,
    pub shown: u32,
    pub zoom: u32,
    pub x: u16,
    pub y: u16,
}

/// Starts the ring file.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct RingHeader {
    pub magic: u32,
    pub version: u32,
    pub epoch: u32,
    pub written: u32,
}

/// The first words of each side of a link. Its salt follows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct LinkHello {
    pub magic: u32,
    pub version: u32,
}

/// Starts a clip.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct ClipHeader {
    pub magic: u32,
    pub crc: u32,
    pub version: u32,
    pub ticks: u32,
    pub bytes: u32,
}

/// How the video plane stands.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct VideoFigures {
    pub state: u32,
    pub sequence: u32,
    pub pictures: u32,
    pub bytes: u32,
}

/// Corners follow, each a `Vertex` and its `TexelBounds`; then 32-bit indices, then any `Place`s.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct MeshCommand {
    pub id: u32,
    pub corner_count: u32,
    pub index_count: u32,
    pub place_count: u32,
}

/// Texels follow, in reading order.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct PageCommand {
    pub id: u32,
    pub width: u32,
    pub height: u32,
}

/// RGBA colours follow, for a row of the palettes' table.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct PaletteCommand {
    pub row: u32,
}

/// This frame's `Place`s or `Source`s follow.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct ArrayCommand {
    pub count: u32,
}

/// Says which of `STEPS` the draws that follow belong to.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct StepCommand {
    pub step: u32,
}

/// Triangles at each of some places, or with none, at their corners' own.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct DrawCommand {
    pub material: u32,
    pub mesh: u32,
    pub page: u32,
    pub first_index: u32,
    pub index_count: u32,
    pub first_place: u32,
    pub place_count: u32,
}

/// An origin in world pixels, a palette's row, and how it sways above its `root`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Place {
    pub x: i16,
    pub y: i16,
    pub z: i16,
    pub row: i16,
    pub sway: i16,
    pub root: i16,
}

/// The texels of the triangles that meet at a corner; no other may blend in.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct TexelBounds {
    pub least_u: u16,
    pub least_v: u16,
    pub most_u: u16,
    pub most_v: u16,
}

/// Starts the `lighting` section; moods, surfaces by palette, and an emitter list follow.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct LightingHeader {
    pub mood_count: u32,
    pub surface_count: u32,
}

/// A map's light. Colours are RGBA; that of `haze` has how thick it is as its alpha.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct MoodEntry {
    pub map: u16,
    pub outdoors: u8,
    pub motes: u8,
    pub day: u32,
    pub night: u32,
    pub haze: u32,
    pub vignette: u32,
}

/// One special colour of a palette, and the RGBA that it glows with.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct SurfaceEntry {
    pub colour: u32,
    pub palette: u16,
    pub texel: u8,
    pub kind: u8,
}

/// Starts an emitter list; a run for each map follows, then the emitters.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct EmitterHeader {
    pub run_count: u32,
    pub emitter_count: u32,
}

/// The emitters round a map, from north to south; its corner is at `x`, `z`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct EmitterRun {
    pub first: u32,
    pub count: u32,
    pub map: u32,
    pub x: i16,
    pub z: i16,
}

/// At a pixel, `height` above the `floor`. It faces `east` and `south`, each from -1 to 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct EmitterEntry {
    pub x: i16,
    pub z: i16,
    pub floor: i8,
    pub height: u8,
    pub east: i8,
    pub south: i8,
    pub kind: u8,
    pub size: u8,
    pub spare: u16,
    pub colour: u32,
}

/// One of those that start an album, with offsets in it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct PictureEntry {
    pub runs: u32,
    pub figure: u32,
    pub width: u8,
    pub height: u8,
    pub group: u8,
    pub spare: u8,
}

/// Starts a figure.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct FigureHeader {
    pub width: u8,
    pub height: u8,
    pub field_height: u8,
    pub turn: u8,
    pub hover: u8,
}

/// The voxels behind a pixel: `depth` each way, or none.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct FigureColumn {
    pub depth: u8,
    pub shades: u8,
}

/// What the sim measured in one frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct FrameReport {
    pub tick: u32,
    pub triangles: u32,
    pub cut_triangles: u32,
    pub draws: u32,
    pub resident_bytes: u32,
    pub hash: u32,
    pub width: u32,
    pub height: u32,
    pub hole_pixels: u32,
    pub player_pixels: u32,
    pub player_visible: u32,
    pub inside_pixels: u32,
    pub cutaway_width: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op<'a> {
    /// Shows a map as cooked, its corner at a cell: slot 0 is the current map, 1–4 neighbours.
    ShowMap { slot: i32, map: i32, cell_x: i32, cell_y: i32 },
    /// Empties a slot.
    HideMap { slot: i32 },
    /// Names a map that is about to be shown, so that a host may read it ahead.
    ExpectMap { map: i32 },
    /// Follows whoever has their cell's corner at this pixel. Small rooms stay centred.
    Camera { x: i32, y: i32 },
    /// Eases the view, over some ticks, to a pitch in degrees from straight down.
    Pitch { degrees: i32, ticks: i32 },
    /// Multiplies the world's colours, but not the UI's; 256 leaves a channel as it is.
    Tint { red: i32, green: i32, blue: i32 },
    /// Fades everything: -256 is black, 0 is clear and 256 is white.
    Fade { level: i32 },
    /// Puts another block of its tileset into a shown map, until the slot is shown again.
    ReplaceBlock { slot: i32, block_x: i32, block_y: i32, block: i32 },
    /// Puts the current map's vessels some pixels east of their berths, until it is shown again.
    Sail { east: i32 },
    /// Draws a second block at a place in the current map, some pixels down. Depth 0 ends that.
    SinkBlock { block_x: i32, block_y: i32, block: i32, depth: i32 },
    /// Turns the view, the shorter way, to some `TURN_STEPS` clockwise from north.
    Yaw { steps: i32, ticks: i32 },
    /// Has the close cameras look up from where they usually do, by some `TURN_STEPS`.
    Tilt { steps: i32, ticks: i32 },
    /// Eases the diorama to some `ZOOM_STEPS`.
    Zoom { steps: i32, ticks: i32 },
    /// Lifts the diorama's camera by some world pixels. While it is lifted, it may look level.
    Crane { height: i32 },
    /// Glides to one of the `CAMERAS`.
    UseCamera { kind: i32, ticks: i32 },
    /// Frames an entity as well as whoever is followed. Entity 0 ends that.
    Watch { entity: i32, ticks: i32 },
    /// Sets the time of day, in seconds since midnight.
    Hour { second: i32 },
    /// Eases the open air into one of `WEATHERS`.
    Weather { kind: i32, ticks: i32 },
    /// Sets one of `DARKNESSES`. The light of Flash takes some ticks to spread.
    Darkness { kind: i32, ticks: i32 },
    /// Shows a sprite with a facing and one of four poses of a walk. Entity 0 is the player.
    Entity { entity: i32, sprite: i32, facing: i32, pose: i32 },
    /// Puts an entity's cell corner at a pixel, `hop` pixels above the ground there.
    MoveEntity { entity: i32, x: i32, y: i32, hop: i32 },
    /// Hides an entity.
    HideEntity { entity: i32 },
    /// Floats a sprite's first frame above an entity; sprite 0 removes it.
    Emote { entity: i32, sprite: i32 },
    /// Shows a picture's figure in place of a sprite, at some 256ths of its size in the field.
    Creature { entity: i32, picture: i32, facing: i32, pose: i32, size: i32 },
    /// Shows these layers of the interface, from the bottom up. The others fade out.
    UiStack { layers: &'a [i32] },
    /// Empties a layer, which takes the marks that follow. It slides in from so many pixels away.
    UiLayer { layer: i32, away_x: i32, away_y: i32 },
    /// A mark: a rounded box, in screen pixels. Colours are RGBA, red lowest; see interface.ts.
    UiBox { x: i32, y: i32, width: i32, height: i32, fill: i32, rim: i32, style: i32 },
    /// A mark: a gauge with a border of one pixel, and some pixels filled inside that.
    UiBar { x: i32, y: i32, width: i32, height: i32, filled: i32, colour: i32 },
    /// A mark: a line of the font's glyphs, over its layer's boxes and pictures.
    UiLabel { x: i32, y: i32, colour: i32, style: i32, glyphs: &'a [i32] },
    /// A mark: a picture, over its layer's boxes. `style` is a wash, plus `FLIP_X`.
    UiPicture { x: i32, y: i32, picture: i32, style: i32, scale: i32 },
    /// A mark: a creature's icon, which hops between its frames unless `frameTicks` is 0.
    UiIcon { x: i32, y: i32, picture: i32, scale: i32, frame_ticks: i32 },
    /// Cuts the layer's pictures off, at whole texels, outside some rows of screen pixels.
    UiCrop { top: i32, bottom: i32 },
    /// Shows a tile of a picture at a Game Boy pixel; see pictures.ts.
    Sprite { slot: i32, picture: i32, tile: i32, x: i32, y: i32, style: i32 },
    /// Empties a run of sprites' slots.
    HideSprites { first: i32, count: i32 },
    /// Shows the other picture of the terrain that has two, such as arrow tiles, or its own.
    Alternate { on: i32 },
    /// Shows one of the `VIDEO_SOURCES` on the video plane.
    VideoOpen { source: i32 },
    /// Puts the plane's corner at a screen pixel, and shrinks it to a width.
    VideoPlace { x: i32, y: i32, width: i32 },
    /// Asks the sender for a part of its screen, as a `Wish` does.
    VideoView { zoom: i32, x: i32, y: i32 },
    /// Moves through the list of clips, or through the entries of the clip that is playing.
    VideoStep { by: i32 },
    /// Removes the video plane.
    VideoClose,
    /// Stages a battle near a cell, in place of the people and the camera that follows them.
    Arena { cell_x: i32, cell_y: i32 },
    /// Stands a picture's figure on one of the `ARENA_MARKS`; picture 0 removes it.
    Actor { mark: i32, picture: i32, wash: i32 },
    /// Moves a figure by its own pixels, or sinks it; sizes it in 256ths; leans it by degrees.
    PoseActor { mark: i32, east: i32, up: i32, width: i32, height: i32, lean: i32 },
    /// Walks a trainer back from where their fighter stands, or up to there again.
    Retreat { mark: i32, back: i32, ticks: i32 },
    /// Has a trainer throw a ball, which lands on their fighter's mark after some ticks.
    Toss { side: i32, ticks: i32 },
    /// Eases the camera to one of the `SHOTS`.
    Shot { kind: i32, ticks: i32 },
    /// Takes the waiting shot round the arena, as far as it goes, by some `TURN_STEPS`.
    Steer { steps: i32 },
    /// Throws particles and light about a fighter, in a wash and one of the `MOTIONS`.
    Burst { side: i32, wash: i32, motion: i32 },
    /// Jolts the arena by some screen pixels.
    Shake { x: i32, y: i32 },
    /// Goes back to the field.
    EndArena,
    /// Changes the song, after a fade if `fadeInterval` (ticks between its steps) is not 0.
    Music { sound: i32, fade_interval: i32 },
    /// Stops all sound, fading as `music` does.
    StopSound { fade_interval: i32 },
    /// Plays an effect over the music, unless that is fading.
    Effect { sound: i32 },
    /// Plays a cry or a battle effect, shifted in pitch and tempo; 0 and 128 leave it as it is.
    Cry { sound: i32, pitch: i32, tempo: i32 },
    /// Starts or ends the low-health alarm.
    Alarm { on: i32 },
    /// Holds the music where it is, or lets it go on.
    PauseMusic { paused: i32 },
    /// Holds all but cries at half volume, or lets go.
    DuckMusic { ducked: i32 },
    /// Sets the listener's volume, from 0 to `FULL_VOLUME`.
    Volume { level: i32 },
    /// Ends all effects and any fade, such as those that hurried ticks have left behind.
    CatchUp,
    /// Gives the song another tempo, from when its first three voices next start notes together.
    Tempo { tempo: i32 },
    /// Returns the scene to how it started, keeping the rung.
    Reset,
    /// Selects a rung of the quality ladder.
    Quality { rung: i32 },
    /// Gives the picture's size in a display's pixels, and how many make a screen pixel.
    Viewport { width: i32, height: i32, scale: i32 },
    /// Puts a compass's corner at a screen pixel. It shows while the field's view is not north.
    Compass { shown: i32, x: i32, y: i32 },
    /// This tick takes no time: sound and video wait, and the host plays the next one at once.
    Hurry,
    /// Has a console show and log its figures, or stop.
    Figures { shown: i32 },
    /// Sets the scene and the music aside while a console logs its figures, or brings them back.
    SelfTest { running: i32 },
}
impl<'a> Op<'a> {
    /// `None` when the code is unknown or takes another number of arguments.
    pub fn decode(code: u16, arguments: &'a [i32]) -> Option<Self> {
        match (code, arguments) {
            (1, &[slot, map, cell_x, cell_y]) => Some(Self::ShowMap { slot, map, cell_x, cell_y }),
            (2, &[slot]) => Some(Self::HideMap { slot }),
            (15, &[map]) => Some(Self::ExpectMap { map }),
            (3, &[x, y]) => Some(Self::Camera { x, y }),
            (4, &[degrees, ticks]) => Some(Self::Pitch { degrees, ticks }),
            (5, &[red, green, blue]) => Some(Self::Tint { red, green, blue }),
            (6, &[level]) => Some(Self::Fade { level }),
            (7, &[slot, block_x, block_y, block]) => Some(Self::ReplaceBlock { slot, block_x, block_y, block }),
            (8, &[east]) => Some(Self::Sail { east }),
            (9, &[block_x, block_y, block, depth]) => Some(Self::SinkBlock { block_x, block_y, block, depth }),
            (10, &[steps, ticks]) => Some(Self::Yaw { steps, ticks }),
            (11, &[steps, ticks]) => Some(Self::Tilt { steps, ticks }),
            (12, &[steps, ticks]) => Some(Self::Zoom { steps, ticks }),
            (126, &[height]) => Some(Self::Crane { height }),
            (13, &[kind, ticks]) => Some(Self::UseCamera { kind, ticks }),
            (14, &[entity, ticks]) => Some(Self::Watch { entity, ticks }),
            (128, &[second]) => Some(Self::Hour { second }),
            (129, &[kind, ticks]) => Some(Self::Weather { kind, ticks }),
            (130, &[kind, ticks]) => Some(Self::Darkness { kind, ticks }),
            (16, &[entity, sprite, facing, pose]) => Some(Self::Entity { entity, sprite, facing, pose }),
            (17, &[entity, x, y, hop]) => Some(Self::MoveEntity { entity, x, y, hop }),
            (18, &[entity]) => Some(Self::HideEntity { entity }),
            (19, &[entity, sprite]) => Some(Self::Emote { entity, sprite }),
            (20, &[entity, picture, facing, pose, size]) => Some(Self::Creature { entity, picture, facing, pose, size }),
            (39, layers) => Some(Self::UiStack { layers }),
            (40, &[layer, away_x, away_y]) => Some(Self::UiLayer { layer, away_x, away_y }),
            (41, &[x, y, width, height, fill, rim, style]) => Some(Self::UiBox { x, y, width, height, fill, rim, style }),
            (42, &[x, y, width, height, filled, colour]) => Some(Self::UiBar { x, y, width, height, filled, colour }),
            (43, &[x, y, colour, style, ref glyphs @ ..]) => Some(Self::UiLabel { x, y, colour, style, glyphs }),
            (44, &[x, y, picture, style, scale]) => Some(Self::UiPicture { x, y, picture, style, scale }),
            (45, &[x, y, picture, scale, frame_ticks]) => Some(Self::UiIcon { x, y, picture, scale, frame_ticks }),
            (47, &[top, bottom]) => Some(Self::UiCrop { top, bottom }),
            (48, &[slot, picture, tile, x, y, style]) => Some(Self::Sprite { slot, picture, tile, x, y, style }),
            (50, &[first, count]) => Some(Self::HideSprites { first, count }),
            (51, &[on]) => Some(Self::Alternate { on }),
            (72, &[source]) => Some(Self::VideoOpen { source }),
            (76, &[x, y, width]) => Some(Self::VideoPlace { x, y, width }),
            (73, &[zoom, x, y]) => Some(Self::VideoView { zoom, x, y }),
            (74, &[by]) => Some(Self::VideoStep { by }),
            (75, &[]) => Some(Self::VideoClose),
            (80, &[cell_x, cell_y]) => Some(Self::Arena { cell_x, cell_y }),
            (86, &[mark, picture, wash]) => Some(Self::Actor { mark, picture, wash }),
            (87, &[mark, east, up, width, height, lean]) => Some(Self::PoseActor { mark, east, up, width, height, lean }),
            (88, &[mark, back, ticks]) => Some(Self::Retreat { mark, back, ticks }),
            (92, &[side, ticks]) => Some(Self::Toss { side, ticks }),
            (89, &[kind, ticks]) => Some(Self::Shot { kind, ticks }),
            (90, &[steps]) => Some(Self::Steer { steps }),
            (91, &[side, wash, motion]) => Some(Self::Burst { side, wash, motion }),
            (84, &[x, y]) => Some(Self::Shake { x, y }),
            (85, &[]) => Some(Self::EndArena),
            (96, &[sound, fade_interval]) => Some(Self::Music { sound, fade_interval }),
            (97, &[fade_interval]) => Some(Self::StopSound { fade_interval }),
            (98, &[sound]) => Some(Self::Effect { sound }),
            (99, &[sound, pitch, tempo]) => Some(Self::Cry { sound, pitch, tempo }),
            (100, &[on]) => Some(Self::Alarm { on }),
            (101, &[paused]) => Some(Self::PauseMusic { paused }),
            (102, &[ducked]) => Some(Self::DuckMusic { ducked }),
            (103, &[level]) => Some(Self::Volume { level }),
            (104, &[]) => Some(Self::CatchUp),
            (105, &[tempo]) => Some(Self::Tempo { tempo }),
            (112, &[]) => Some(Self::Reset),
            (113, &[rung]) => Some(Self::Quality { rung }),
            (114, &[width, height, scale]) => Some(Self::Viewport { width, height, scale }),
            (115, &[shown, x, y]) => Some(Self::Compass { shown, x, y }),
            (120, &[]) => Some(Self::Hurry),
            (121, &[shown]) => Some(Self::Figures { shown }),
            (190, &[running]) => Some(Self::SelfTest { running }),
            _ => None,
        }
    }
}
