//! `onikiri bench`. docs/performance.md explains each measurement.

mod phone;
mod stored_game;
mod times;
mod title;

use std::collections::BTreeMap;
use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::Result;
use glam::vec2;
use serde::Serialize;

use self::phone::{FRAMES_PER_SECOND, PHONE, UPRIGHT_PHONE, app_on};
use self::times::{milliseconds, percentile};
use self::title::TitleCost;
use super::arguments::SystemOptions;
use super::exit::exit_if_failed;
use crate::engine::audio::{Recorder, SAMPLE_RATE};
use crate::engine::graphics::art::{Atlas, Part, Sheet, SheetList};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::{Display, Shapes, Viewport};
use crate::engine::render::{Ink, Quads, Renderer};
use crate::engine::sim::Seed;
use crate::modes::MODES;
use crate::platform::desktop::{self, heap};
use crate::shell::any_mode::AnyMode;
use crate::shell::bench::{Bench, BenchScene};
use crate::shell::headless::Headless;
use crate::shell::save::Location;
use crate::shell::script::Script;

const RESULTS_SECONDS: f64 = 6.0;
const SPRITES: u32 = 10_000;
const SPRITE_ROUNDS: usize = 200;

#[derive(Serialize)]
struct Measurements {
    first_frame_ms: f64,
    title_ms: f64,
    title_cores: f64,
    idle_title_cores: f64,
    sprites_10k_ms: f64,
    scenes: BTreeMap<String, Scene>,
    driver: String,
}

#[derive(Default, Serialize)]
struct Scene {
    cpu_ms_p99: f64,
    cpu_ms_max: f64,
    draw_calls: usize,
    allocations_per_frame: f64,
    overdraw: f32,
    heap_mb: f64,
    texture_mb: f64,
    paint_ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    tenfold_cost: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_frame_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    continue_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    continue_frame_ms: Option<f64>,
}

impl Scene {
    fn worst_with(self, other: Self) -> Self {
        Self {
            cpu_ms_p99: self.cpu_ms_p99.max(other.cpu_ms_p99),
            cpu_ms_max: self.cpu_ms_max.max(other.cpu_ms_max),
            draw_calls: self.draw_calls.max(other.draw_calls),
            allocations_per_frame: self.allocations_per_frame.max(other.allocations_per_frame),
            overdraw: self.overdraw.max(other.overdraw),
            heap_mb: self.heap_mb.max(other.heap_mb),
            texture_mb: self.texture_mb.max(other.texture_mb),
            paint_ms: self.paint_ms.max(other.paint_ms),
            ..Default::default()
        }
    }
}

/// Times a normal start of the game, and takes the other measurements once the title screen is showing.
pub fn run(json: bool, system: &SystemOptions) -> Result<()> {
    let began = Instant::now();
    let app = system.app(Location::Nowhere, Seed(1), Language::english())?;
    let (mut first_frame, mut title, mut title_cost) = (None, None, TitleCost::default());
    // A signal ends the bench at once. It has nothing to store, and closing normally would have to wait for the one
    // long frame in which it measures.
    let options = desktop::Options { closes_on_signal: false, ..system.window(Script::default()) };
    desktop::play(app, options, move |app, renderer| {
        let first_frame = *first_frame.get_or_insert_with(|| began.elapsed());
        if app.art_wanted().is_some() {
            return true;
        }
        let title = *title.get_or_insert_with(|| began.elapsed());
        let Some(cores) = title_cost.watch(app.context().now) else { return true };

        exit_if_failed(
            measure(first_frame, title, cores, renderer).and_then(|measurements| print(&measurements, json)),
        );
        false
    })
}

fn measure(
    first_frame: Duration,
    title: Duration,
    [title_cores, idle_title_cores]: [f64; 2],
    renderer: &mut Renderer,
) -> Result<Measurements> {
    let mut scenes = BTreeMap::new();
    for mode in MODES {
        scenes.extend(measure_mode(mode, renderer)?);
    }
    Ok(Measurements {
        first_frame_ms: milliseconds(first_frame),
        title_ms: milliseconds(title),
        title_cores,
        idle_title_cores,
        sprites_10k_ms: milliseconds(queue_sprites()),
        scenes,
        driver: renderer.driver(),
    })
}

/// Returns the mode's row, and those of its main rule set and of upright play if it has them.
fn measure_mode(mode: &AnyMode, renderer: &mut Renderer) -> Result<Vec<(String, Scene)>> {
    let Bench { stress, tenfold, heaviest_level, main, upright, longest_wait } = (mode.bench)();
    let waits = longest_wait.is_some();
    let stored = stored_game::measure(longest_wait.as_ref().unwrap_or(&stress).launch.clone())?;
    let upright = upright.into_iter().map(|scene| measure_scene(scene, UPRIGHT_PHONE, renderer));
    let upright = upright.collect::<Result<Vec<_>>>()?.into_iter().reduce(Scene::worst_with);
    let mut measure = |scene| measure_scene(scene, PHONE, renderer);
    let stress = measure(stress)?;
    let tenfold = tenfold.map(&mut measure).transpose()?;
    let heaviest_level = heaviest_level.map(&mut measure).transpose()?;
    let row = Scene {
        tenfold_cost: tenfold.map(|tenfold| tenfold.cpu_ms_p99 / stress.cpu_ms_p99),
        overdraw: heaviest_level.map_or(stress.overdraw, |level| level.overdraw),
        last_frame_ms: Some(milliseconds(stored.last_frame)),
        continue_ms: waits.then(|| milliseconds(stored.continuing)),
        continue_frame_ms: waits.then(|| milliseconds(stored.longest_frame_of_that)),
        ..stress
    };
    let main = main.into_iter().map(measure).collect::<Result<Vec<_>>>()?.into_iter().reduce(Scene::worst_with);
    let main = main.map(|row| (mode.info.main_board().rule_set().name.into(), row));
    let upright = upright.map(|row| (format!("{}_upright", mode.info.name()), row));
    Ok([(mode.info.name().into(), row)].into_iter().chain(main).chain(upright).collect())
}

fn measure_scene(
    BenchScene { launch, warm_up }: BenchScene,
    display: Display,
    renderer: &mut Renderer,
) -> Result<Scene> {
    let mut app = app_on(display, Location::Nowhere);
    app.start(launch)?;
    let mut headless = Headless::new(app, Script::default(), FRAMES_PER_SECOND);
    headless.skip_to(warm_up);

    let (request, painting) = (headless.app.art_needed(), Instant::now());
    let (atlas, pages) = request.paint();
    let paint_ms = milliseconds(painting.elapsed());
    renderer.replace_pages(pages);
    headless.app.set_atlas(request, atlas);

    // The sounds are started, outside the timing, so that the heap holds what a real game's does. The recorder shares the
    // speaker's clips.
    let mut recorder = Recorder::new(&crate::modes::sound_sets(), headless.app.volumes());
    let (mut frame, mut fullest) = (Quads::new(), Quads::new());
    let (mut times, mut allocations, mut steady_frames) = (Vec::new(), 0, 0);
    let (mut overdraw, mut heap_bytes, mut longest) = (0.0_f32, 0, Duration::ZERO);
    while headless.app.result().is_none_or(|result| headless.app.context().now < result.t + RESULTS_SECONDS) {
        let (was_over, allocated, began) = (headless.app.result().is_some(), heap::allocations(), Instant::now());
        headless.frame();
        headless.app.draw(&mut frame);
        let (took, allocated) = (began.elapsed(), heap::allocations() - allocated);
        // The frame in which the run ends also builds the result, so it is not typical and is left out.
        if was_over == headless.app.result().is_some() {
            (allocations, steady_frames) = (allocations + allocated, steady_frames + 1);
            longest = longest.max(took);
        }
        times.push(took);
        headless.app.take_cues().for_each(|cue| recorder.play(cue));
        recorder.render(&mut [[0.0; 2]; (SAMPLE_RATE / FRAMES_PER_SECOND) as usize]);
        (overdraw, heap_bytes) = (overdraw.max(frame.overdraw()), heap_bytes.max(heap::live_bytes()));
        if frame.quads.len() > fullest.quads.len() {
            std::mem::swap(&mut frame, &mut fullest);
        }
    }
    let (cpu_ms_p99, draw_calls) = (milliseconds(percentile(times, 99)), renderer.show(&fullest, display.size));
    // Chinese takes the most memory, so what it adds is counted too.
    let in_english = heap::live_bytes();
    headless.app.context_mut().set_system_language(Language::nearest("zh"));
    headless.app.draw(&mut frame);
    renderer.show(&frame, display.size);
    heap_bytes += heap::live_bytes().saturating_sub(in_english);
    // A game has only one list of quads, and the window's is counted already.
    heap_bytes -= (frame.quads.capacity() + fullest.quads.capacity()) * size_of_val(&frame.quads[0]);
    Ok(Scene {
        cpu_ms_p99,
        cpu_ms_max: milliseconds(longest),
        draw_calls,
        allocations_per_frame: allocations as f64 / f64::from(steady_frames),
        overdraw,
        heap_mb: heap_bytes as f64 / 1e6,
        texture_mb: renderer.texture_bytes() as f64 / 1e6,
        paint_ms,
        ..Default::default()
    })
}

/// Returns the median time taken to queue the sprites, each at its own position and angle.
fn queue_sprites() -> Duration {
    const PETALS: SheetList = &[(Sheet::EFFECTS, 1.0)];
    let (atlas, viewport, mut frame) =
        (Atlas::paint([PETALS], 1.0).0, Viewport::new(PHONE, Shapes::WideOrUpright), Quads::new());
    let round = |round: usize| {
        let began = Instant::now();
        let mut canvas = Canvas::new(&mut frame, Some(&atlas), &viewport, Language::english());
        for sprite in 0..SPRITES {
            let position = vec2((sprite % 100) as f32 * 9.0, (sprite / 100) as f32 * 4.0);
            let angle = (sprite as usize * 37 + round) % 360;
            canvas.part(black_box(Part::FX_PETAL), at(position).turned(angle as f32), Ink::AS_DRAWN);
        }
        black_box(&frame);
        began.elapsed()
    };
    percentile((0..SPRITE_ROUNDS).map(round).collect(), 50)
}

fn print(measurements: &Measurements, json: bool) -> Result<()> {
    let mut out = io::stdout().lock();
    if json {
        return Ok(writeln!(out, "{}", serde_json::to_string(measurements)?)?);
    }
    writeln!(out, "driver             {}", measurements.driver)?;
    writeln!(out, "first frame        {:.0} ms", measurements.first_frame_ms)?;
    writeln!(out, "whole title        {:.0} ms", measurements.title_ms)?;
    writeln!(
        out,
        "the title's load   {:.2} of a core, {:.2} when idle",
        measurements.title_cores, measurements.idle_title_cores
    )?;
    writeln!(out, "10,000 sprites     {:.3} ms", measurements.sprites_10k_ms)?;
    for (mode, scene) in &measurements.scenes {
        writeln!(out, "{mode}, at {}x{}", PHONE.size.x, PHONE.size.y)?;
        writeln!(out, "  frame, p99       {:.3} ms", scene.cpu_ms_p99)?;
        writeln!(out, "  frame, longest   {:.3} ms", scene.cpu_ms_max)?;
        writeln!(out, "  draw calls       {}", scene.draw_calls)?;
        writeln!(out, "  allocations      {} a frame", scene.allocations_per_frame)?;
        writeln!(out, "  overdraw         {:.2}", scene.overdraw)?;
        writeln!(out, "  heap + textures  {:.1} + {:.1} MB", scene.heap_mb, scene.texture_mb)?;
        writeln!(out, "  painting its art {:.0} ms", scene.paint_ms)?;
        if let Some(last_frame) = scene.last_frame_ms {
            writeln!(out, "  its last frame   {last_frame:.3} ms")?;
        }
        if let Some((whole, frame)) = scene.continue_ms.zip(scene.continue_frame_ms) {
            writeln!(out, "  continuing it    {whole:.0} ms, in frames of up to {frame:.0} ms")?;
        }
        if let Some(cost) = scene.tenfold_cost {
            writeln!(out, "  10 x the enemies {cost:.1} x the frame")?;
        }
    }
    Ok(())
}
