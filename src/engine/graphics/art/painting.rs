//! Paints an atlas on several threads. Each sprite has its place before any is painted, so the pixels do not depend on
//! the order of the work.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

use glam::{UVec2, uvec2};
use vello_cpu::Pixmap;

use super::drawing::SheetDrawing;
use super::packing::{Spot, pack};
use super::paint::Rasteriser;
use super::sprite::{Job, Sprite};
use super::{Atlas, Layer, Sheet};
use crate::engine::render::Page;

/// Each try at fitting the pages is this much coarser than the last.
const COARSER: f32 = 0.94;
/// A thread locks this many rows of a page at a time, so that threads seldom wait for each other.
const BAND_ROWS: usize = 16;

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
        Self::paint_on_threads(sheets, detail, thread::available_parallelism().map_or(1, usize::from))
    }

    /// The calling thread is one of the `threads`. It does the share of any that the system will not start.
    pub(super) fn paint_on_threads<'a>(
        sheets: impl IntoIterator<Item = &'a [(Sheet, f32)]>,
        detail: f32,
        threads: usize,
    ) -> (Self, Vec<Page>) {
        let (plan, mut pages) = Plan::new(sheets.into_iter().flatten(), detail);
        let queue = Queue { plan: &plan, next: 0.into(), pages: pages.iter_mut().map(SharedPage::new).collect() };
        let mut sprites = thread::scope(|scope| {
            let others =
                Vec::from_iter((1..threads).flat_map(|_| thread::Builder::new().spawn_scoped(scope, || queue.work())));
            let theirs =
                others.into_iter().flat_map(|other| other.join().unwrap_or_else(|it| panic::resume_unwind(it)));
            Vec::from_iter(queue.work().into_iter().chain(theirs))
        });
        // A part that two of the sheets both ask for gets the later sprite, whichever was painted first.
        sprites.sort_by_key(|&(index, _)| index);
        let mut atlas = Self::empty();
        for (task, (_, sprite)) in plan.tasks.iter().zip(sprites) {
            atlas.insert(task.part, task.layer, sprite);
        }
        (atlas, pages)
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

impl Queue<'_> {
    /// Returns the sprites that this thread has painted, each with the index of its task.
    fn work(&self) -> Vec<(usize, Sprite)> {
        let (mut sprites, mut rasteriser) = (Vec::new(), Rasteriser::new());
        while let Some(tasks) = self.plan.parts.get(self.next.fetch_add(1, Ordering::Relaxed)) {
            let mut cover = None;
            for index in tasks.clone() {
                let painted = self.plan.job(&self.plan.tasks[index]).paint(self.plan.detail, &mut rasteriser);
                let spot = self.plan.spots[index];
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
