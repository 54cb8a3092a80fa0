//! An atlas that is being painted, on several threads or a slice at a time. The pixels are the same either way, because
//! each sprite has its place before any is painted.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use glam::{UVec2, uvec2};
use vello_cpu::Pixmap;

use super::drawing::SheetDrawing;
use super::packing::{Spot, pack};
use super::sprite::{Job, Sprite};
use super::{Atlas, Layer, Sheet};
use crate::engine::render::Page;

/// Each try at fitting the pages is this much coarser than the last.
const COARSER: f32 = 0.94;
/// A thread locks this many rows of a page at a time, so that threads seldom wait for each other.
const BAND_ROWS: usize = 16;

pub struct Painting {
    plan: Plan,
    pages: Vec<Page>,
    /// The painted sprites, each with the index of its task.
    sprites: Vec<(usize, Sprite)>,
    next_part: usize,
}

struct Plan {
    sheets: Vec<(Sheet, SheetDrawing)>,
    tasks: Vec<Task>,
    /// The tasks of each part, from its body outwards. They are painted together, because each layer hides some of the next.
    parts: Vec<Range<usize>>,
    /// There is one for each task.
    spots: Vec<Spot>,
    detail: f32,
}

/// One layer of one part.
struct Task {
    sheet: usize,
    part: usize,
    layer: Layer,
    growth: f32,
    zoom: f32,
}

impl Atlas {
    /// Paints at `detail` pixels to the unit, or as near to it as fits.
    pub fn paint<'a>(sheets: impl IntoIterator<Item = &'a [(Sheet, f32)]>, detail: f32) -> (Self, Vec<Page>) {
        Painting::new(sheets, detail).finish()
    }
}

impl Painting {
    /// Lays the sprites out at `detail` pixels to the unit, or as near to it as fits, and paints nothing yet.
    pub fn new<'a>(sheets: impl IntoIterator<Item = &'a [(Sheet, f32)]>, detail: f32) -> Self {
        let (plan, pages) = Plan::new(sheets.into_iter().flatten(), detail);
        Self { plan, pages, sprites: Vec::new(), next_part: 0 }
    }

    /// Paints one part, and then more while `has_time` says so. Returns whether all are painted.
    pub fn paint_while(&mut self, has_time: impl FnMut() -> bool) -> bool {
        let queue = Queue::new(&self.plan, &mut self.pages, self.next_part);
        self.sprites.extend(queue.work(has_time));
        self.next_part = queue.next.into_inner();
        self.sprites.len() == self.plan.tasks.len()
    }

    /// Paints whatever is left, on every core.
    pub fn finish(mut self) -> (Atlas, Vec<Page>) {
        #[cfg(not(web))]
        self.paint_on_threads(std::thread::available_parallelism().map_or(1, usize::from));
        self.paint_while(|| true);
        let mut atlas = Atlas::empty();
        // A part that two of the sheets both ask for gets the later sprite, whichever was painted first.
        self.sprites.sort_by_key(|&(index, _)| index);
        for (task, (_, sprite)) in self.plan.tasks.iter().zip(self.sprites) {
            atlas.insert(task.part, task.layer, sprite);
        }
        (atlas, self.pages)
    }

    /// The calling thread is one of the `threads`. It does the share of any that the system will not start.
    #[cfg(not(web))]
    pub(super) fn paint_on_threads(&mut self, threads: usize) {
        use std::{panic, thread};

        let queue = Queue::new(&self.plan, &mut self.pages, self.next_part);
        let work = || queue.work(|| true);
        thread::scope(|scope| {
            let others: Vec<_> = (1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, work)).collect();
            self.sprites.extend(work());
            for other in others {
                self.sprites.extend(other.join().unwrap_or_else(|panic| panic::resume_unwind(panic)));
            }
        });
        self.next_part = queue.next.into_inner();
    }
}

impl Plan {
    fn new<'a>(sheets: impl Iterator<Item = &'a (Sheet, f32)>, detail: f32) -> (Self, Vec<Page>) {
        let mut plan = Self { sheets: Vec::new(), tasks: Vec::new(), parts: Vec::new(), spots: Vec::new(), detail };
        let mut parts = Vec::new();
        for (sheet, &(source, zoom)) in sheets.enumerate() {
            let decoded = source.decode();
            for (part, drawing) in (source.first_part..).zip(&decoded.parts).filter(|&(part, _)| source.wants(part)) {
                let first = plan.tasks.len();
                for layer in [Layer::Body, Layer::Contour, Layer::Paper] {
                    let task = |growth| Task { sheet, part, layer, growth, zoom: zoom * drawing.zoom };
                    plan.tasks.extend(drawing.growth(layer).map(task));
                }
                parts.push(first..plan.tasks.len());
            }
            plan.sheets.push((source, decoded));
        }
        // The threads finish closest together when the largest parts come first.
        parts.sort_by_cached_key(|tasks| Reverse(plan.job(&plan.tasks[tasks.start]).pixels(detail).element_product()));
        let tones = Vec::from_iter(plan.tasks.iter().map(|task| plan.job(task).drawing.tones(task.layer)));
        loop {
            let sizes = plan.tasks.iter().map(|task| plan.job(task).pixels(plan.detail));
            match pack(&Vec::from_iter(sizes.zip(tones.iter().copied()))) {
                Some((spots, pages)) => return (Self { parts, spots, ..plan }, pages),
                None => plan.detail *= COARSER,
            }
        }
    }

    fn job(&self, task: &Task) -> Job<'_> {
        let (source, sheet) = &self.sheets[task.sheet];
        Job { growth: task.growth, zoom: task.zoom, sheet, drawing: &sheet.parts[task.part - source.first_part] }
    }
}

/// The parts that are left, which any number of threads may take from.
struct Queue<'a> {
    plan: &'a Plan,
    next: AtomicUsize,
    pages: Vec<SharedPage<'a>>,
}

impl<'a> Queue<'a> {
    fn new(plan: &'a Plan, pages: &'a mut [Page], next: usize) -> Self {
        Self { plan, next: next.into(), pages: pages.iter_mut().map(SharedPage::new).collect() }
    }

    fn work(&self, mut has_time: impl FnMut() -> bool) -> Vec<(usize, Sprite)> {
        let mut sprites = Vec::new();
        while sprites.is_empty() || has_time() {
            let Some(tasks) = self.plan.parts.get(self.next.fetch_add(1, Ordering::Relaxed)) else { break };
            let mut cover = None;
            for index in tasks.clone() {
                let (spot, painted) =
                    (self.plan.spots[index], self.plan.job(&self.plan.tasks[index]).paint(self.plan.detail));
                let page = &self.pages[usize::from(spot.page)];
                page.paste(&painted.pixmap, spot);
                sprites.push((index, painted.sprite(spot, page.size, cover.as_ref())));
                cover = Some(painted);
            }
        }
        sprites
    }
}

struct SharedPage<'a> {
    size: UVec2,
    bands: Vec<Mutex<&'a mut [[u8; 4]]>>,
}

impl<'a> SharedPage<'a> {
    fn new(page: &'a mut Page) -> Self {
        let bands = page.pixels.as_chunks_mut().0.chunks_mut(page.width as usize * BAND_ROWS);
        Self { size: uvec2(page.width, page.height), bands: bands.map(Mutex::new).collect() }
    }

    fn paste(&self, pixmap: &Pixmap, Spot { corner, channels, .. }: Spot) {
        let mut rows = pixmap.data_as_u8_slice().as_chunks().0.chunks(pixmap.width().into()).peekable();
        let [left, top] = [corner.x as usize, corner.y as usize];
        let (mut bands, mut rows_above) = (self.bands[top / BAND_ROWS..].iter(), top % BAND_ROWS);
        while let (Some(band), Some(_)) = (bands.next(), rows.peek()) {
            let mut band = band.lock().expect("no thread panics while it copies");
            let page_rows = band.chunks_mut(self.size.x as usize).skip(std::mem::take(&mut rows_above));
            for (page_row, row) in page_rows.zip(&mut rows) {
                channels.store(row, &mut page_row[left..][..row.len()]);
            }
        }
    }
}
