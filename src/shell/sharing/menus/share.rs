//! Shows what is about to be shared, with a QR code for a friend who is in the room, and sends it.

use glam::{UVec2, Vec2, vec2};

use super::level_page::name_of;
use crate::engine::graphics::art::{Atlas, Part};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, INDIGO, SUMI};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::render::{Picture, Quads};
use crate::engine::widgets::{self, Tone};
use crate::shell::any_mode::AnyMode;
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::game::Game;
use crate::shell::launch::Launch;
use crate::shell::layout::{in_the_bar, shortened};
use crate::shell::level_file::LevelFile;
use crate::shell::notice::NoticeArea;
use crate::shell::screen::{Event, Layer, Pace, Screen, Style, Transition};
use crate::shell::sharing::arrival::{ArrivalError, code_of_a_level};
use crate::shell::sharing::challenge;
use crate::shell::sharing::message::Message;
use crate::shell::sharing::poster::{self, Caption};
use crate::shell::sharing::still::Still;
use crate::shell::system::{NamedFile, SystemRequest};

const PANEL: Vec2 = vec2(236.0, 290.0);
const FRAME: f32 = 19.0;

pub struct Share {
    still: Still,
    message: Message,
    caption: Caption,
    /// The words that go before the code.
    greeting: String,
    /// Whether the player has pressed Share, and the picture has yet to be taken.
    is_wanted: bool,
}

impl Share {
    pub fn of_a_game(modes: &'static [AnyMode], game: &Game, context: &mut Context) -> Result<Self, ArrivalError> {
        let (replay, board, language) = (game.replay(), game.launch.board, context.language);
        let (mode, (stage, performance)) = (AnyMode::named(modes, &replay.mode)?, challenge::pack(modes, &replay)?);
        let score = game.session.report(context.profile()).to_score();
        let call = match replay.speed.is_full() {
            true => language.get(Text::SHARE_CALL).into(),
            false => language.fill(Text::SHARE_CALL_SLOWED, replay.speed.percentage()).to_string(),
        };
        let (name, mode_name) = (game.session.setup().name(board, language), language.get(board.mode.title));
        let caption = Caption { mode: mode_name, stage: name, score: Some(score), call };
        let still = Still::of_the_best_moment(mode, Launch::watching(board, replay.into()), context)?;
        Ok(Self::new(still, Message::of_a_game(stage, performance)?, caption, context))
    }

    pub fn of_a_level(level: &LevelFile, context: &mut Context) -> Result<Self, ArrivalError> {
        let language = context.language;
        let (mode, call) = (language.get(level.mode.info.title), language.get(Text::SHARE_CALL_LEVEL).into());
        let caption = Caption { mode, stage: name_of(level, language).into(), score: None, call };
        let still = Still::of_the_start(level.mode, level.launch.clone(), context)?;
        Ok(Self::new(still, Message::of_a_level(&code_of_a_level(level))?, caption, context))
    }

    fn new(still: Still, message: Message, caption: Caption, context: &Context) -> Self {
        let (Caption { mode, stage, call, .. }, comma) = (&caption, context.language.get(Text::COMMA));
        let score = caption.score.map(|score| format!("{comma}{score}")).unwrap_or_default();
        let greeting = format!("Onikiri{comma}{mode}{comma}{stage}{score}").replace(char::is_control, " ");
        let greeting = [&greeting, call, context.language.get(Text::SHARE_HOW)].join("\n");
        Self { still, message, caption, greeting, is_wanted: false }
    }

    /// Once Share has been pressed, draws the picture in `frame` and gives what the system should send.
    pub fn take_request(
        &mut self,
        (frame, atlas): (&mut Quads, Option<&Atlas>),
        capture: impl FnOnce(&Quads, UVec2) -> Picture,
        context: &Context,
    ) -> Option<SystemRequest> {
        if !(self.is_wanted && self.still.is_ready()) {
            return None;
        }
        self.is_wanted = false;
        let viewport = poster::viewport();
        self.still.fit(&viewport);
        let mut canvas = Canvas::new(frame, atlas, &viewport, context.language);
        canvas.swaps.extend(context.outfit().swaps());
        self.still.draw(&mut canvas, context);
        poster::draw_band(&mut canvas, &self.caption, self.message.qr.as_ref());
        canvas.finish();
        frame.clip = [Vec2::ZERO, poster::SIZE.as_vec2()];
        self.still.fit(&context.viewport);

        let bytes = capture(frame, poster::SIZE).to_png();
        let picture = NamedFile { name: "onikiri.png".into(), media_type: "image/png", bytes };
        let files = [picture].into_iter().chain(self.message.file()).collect();
        Some(SystemRequest::Share { text: format!("{}\n{}", self.greeting, self.message.text), files })
    }
}

impl Screen for Share {
    type Action = ();

    fn style(&self, context: &Context) -> Style<'_> {
        let safe = context.viewport.safe;
        let area = match safe.is_upright() {
            true => Rect { min: safe.min + 8.0, max: vec2(safe.max.x - 8.0, panel(safe).min.y - 4.0) },
            false => Rect { min: safe.min + vec2(8.0, 64.0), max: vec2(panel(safe).min.x - 6.0, safe.max.y - 6.0) },
        };
        Style {
            layer: Layer::Scene(self.still.sheets()),
            notices: Some(NoticeArea { area, is_from_the_foot: true, least_size: Vec2::ZERO }),
            pace: Some(if self.still.is_ready() { Pace::Still } else { Pace::Full }),
            ..Style::menu(context, 0.0)
        }
    }

    fn buttons(&self, context: &Context) -> Buttons<()> {
        let (safe, size) = (context.viewport.safe, vec2(176.0, TARGET + 2.0));
        let beside = vec2(panel(safe).min.x - 8.0 - size.x / 2.0, safe.min.y + 6.0 + size.y / 2.0);
        let area = Rect::around(if safe.is_upright() { in_the_bar(safe, -98.0) } else { beside }, size);
        Buttons::from_iter([
            Button::plaque(area, (Part::ICON_SHARE, Text::SHARE, Tone::Primary), ()),
            Button::back(safe),
        ])
    }

    fn handle(&mut self, event: Event<()>, context: &mut Context) -> Transition {
        match event {
            Event::Tick | Event::Entered => self.still.fit(&context.viewport),
            Event::Action(()) | Event::Key(Key::Confirm, _) => self.is_wanted = true,
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn work(&mut self, has_time: &dyn Fn() -> bool) {
        self.still.approach(has_time);
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (panel, style) = (panel(canvas.viewport.safe), TextStyle::book(15.0, INDIGO));
        let (width, line) = (PANEL.x - 2.0 * FRAME, |y: f32| panel.at(0.5, 0.0) + vec2(0.0, y));
        let square = Rect::from_corner(panel.at(0.0, 1.0) + vec2(FRAME, -FRAME - width), Vec2::splat(width));
        widgets::panel(canvas, panel);
        canvas.text(shortened(&self.caption.stage, style, width), line(29.0), style);
        let note = match (&self.message.qr, self.message.has_a_file()) {
            (Some(_), false) => Text::SHARE_SCAN,
            (Some(_), true) => Text::SHARE_SCAN_THE_STAGE,
            (None, _) => Text::SHARE_NO_QR,
        };
        let note = canvas.language.get(note);
        match &self.message.qr {
            Some(qr) => {
                canvas.paragraph(note, line(54.0), TextStyle::book(12.0, CEDAR), width);
                qr.draw(canvas, square, canvas.viewport.pixels_to_ui(Vec2::ONE).x);
            }
            None => canvas.paragraph(note, panel.centre(), TextStyle::book(15.0, SUMI), width),
        }
    }

    fn draw_scene(&self, canvas: &mut Canvas, _: Layer, context: &Context) {
        self.still.draw(canvas, context);
    }
}

fn panel(safe: Rect) -> Rect {
    let wide = safe.at(1.0, 0.5) - vec2(PANEL.x / 2.0 + 8.0, 0.0);
    Rect::around(if safe.is_upright() { safe.at(0.5, 0.47) } else { wide }, PANEL)
}
