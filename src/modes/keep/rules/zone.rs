use glam::Vec2;

/// The radius of anything that is shot.
pub const SHOT_RADIUS: f32 = 0.15;

/// The piece of ground that a blow covers. The rules hit with a zone and the view draws the same zone, so the two
/// cannot differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zone {
    /// `spread` is the radians to each side of `towards`.
    Fan {
        centre: Vec2,
        towards: Vec2,
        reach: f32,
        spread: f32,
    },
    /// A lane has round ends.
    Lane {
        from: Vec2,
        to: Vec2,
        radius: f32,
    },
    Disc {
        centre: Vec2,
        radius: f32,
    },
}

impl Zone {
    /// Whether any part of a round body is inside the zone.
    pub fn touches(self, body: Vec2, body_radius: f32) -> bool {
        match self {
            Self::Disc { centre, radius } => body.distance(centre) <= radius + body_radius,
            Self::Lane { from, to, radius } => body.distance(nearest_on(from, to, body)) <= radius + body_radius,
            Self::Fan { centre, reach, .. } if body.distance(centre) > reach + body_radius => false,
            Self::Fan { centre, towards, reach, spread } => {
                let turn = towards.angle_to(body - centre);
                let edge = centre + Vec2::from_angle(spread.copysign(turn)).rotate(towards) * reach;
                turn.abs() <= spread || body.distance(nearest_on(centre, edge, body)) <= body_radius
            }
        }
    }

    /// The point that the blow comes from.
    pub fn origin(self) -> Vec2 {
        match self {
            Self::Fan { centre, .. } | Self::Disc { centre, .. } => centre,
            Self::Lane { from, .. } => from,
        }
    }
}

/// The point between `from` and `to` that is nearest to `point`.
pub fn nearest_on(from: Vec2, to: Vec2, point: Vec2) -> Vec2 {
    let (direction, length) = ((to - from).normalize_or_zero(), from.distance(to));
    from + direction * (point - from).dot(direction).clamp(0.0, length)
}
