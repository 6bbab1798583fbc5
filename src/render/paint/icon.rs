//! Small drawings, each described in a square from −100 to 100.

use super::Shape;
use super::sheet::Sheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Flag,
    Sparkle,
    Burst,
    Trophy,
    Hexagon,
    /// The wings behind red's round hull.
    SweptWings,
    /// The wings behind blue's square hull.
    PanelWings,
    /// The night side of a disc that is lit from the upper left.
    Crescent,
    /// The far and the near half of a planet's ring.
    FarRing,
    NearRing,
    /// This and the next are the signs of an attack and a maneuver.
    Swords,
    Swirl,
    Lance,
    Torpedo,
    Drill,
    Plating,
    Shield,
    Net,
    Mirror,
    Warp,
    /// This and the next three are for clubs' crests.
    Escutcheon,
    Star,
    Sticks,
    Lightning,
}

type Corner = (i8, i8);

enum Part {
    Fill(&'static [Corner]),
    /// Through the corners, with this width.
    Stroke(&'static [Corner], i8),
    Dot(Corner, i8),
    /// A centre, how many points, and the radii of its tips and its notches.
    Star(Corner, u8, i8, i8),
    Cut(&'static Part),
}

impl Icon {
    pub const fn shape(self, radius: i32) -> Shape {
        Shape::Icon { icon: self, radius }
    }

    pub(super) fn draw(self, sheet: &mut Sheet, radius: f32) {
        self.parts().iter().for_each(|part| part.draw(sheet, radius / 100.0));
    }

    #[rustfmt::skip]
    fn parts(self) -> &'static [Part] {
        use Part::*;
        match self {
            Icon::Flag => &[
                Stroke(&[(-62, -86), (-62, 88)], 20),
                Fill(&[(-62, -88), (92, -88), (52, -36), (92, 16), (-62, 16)]),
            ],
            Icon::Sparkle => &[Star((0, 0), 4, 100, 22)],
            Icon::Burst => &[Star((0, 0), 12, 100, 70)],
            Icon::Hexagon => &[Star((0, 0), 3, 100, 100)],
            Icon::Trophy => &[
                Stroke(&[(-50, -66), (-86, -66), (-80, -26), (-36, 2)], 14),
                Stroke(&[(50, -66), (86, -66), (80, -26), (36, 2)], 14),
                Fill(&[(-56, -90), (56, -90), (52, -24), (34, 12), (11, 30), (11, 62), (-11, 62), (-11, 30), (-34, 12), (-52, -24)]),
                Stroke(&[(-38, 76), (38, 76)], 28),
            ],
            Icon::SweptWings => &[
                Fill(&[(0, -100), (36, -44), (92, 36), (96, 84), (40, 52), (0, 74), (-40, 52), (-96, 84), (-92, 36), (-36, -44)]),
            ],
            Icon::PanelWings => &[
                Fill(&[(-66, -92), (-66, 92), (-96, 48), (-96, -48)]),
                Fill(&[(66, -92), (66, 92), (96, 48), (96, -48)]),
                Stroke(&[(-70, 0), (70, 0)], 34),
            ],
            Icon::Crescent => &[Dot((0, 0), 100), Cut(&Dot((-38, -32), 104))],
            Icon::FarRing => &[Stroke(&[(-88, 32), (-87, 23), (-77, 12), (-59, -1), (-36, -13), (-9, -24), (19, -33), (45, -39), (66, -40), (81, -38), (88, -32)], 8)],
            Icon::NearRing => &[Stroke(&[(88, -32), (87, -23), (77, -12), (59, 1), (36, 13), (9, 24), (-19, 33), (-45, 39), (-66, 40), (-81, 38), (-88, 32)], 8)],
            Icon::Swords => &[
                Stroke(&[(-82, 82), (84, -84)], 22), Stroke(&[(-78, 26), (-26, 78)], 18),
                Stroke(&[(82, 82), (-84, -84)], 22), Stroke(&[(78, 26), (26, 78)], 18),
            ],
            Icon::Swirl => &[Stroke(&[(8, 0), (11, 6), (9, 14), (1, 20), (-10, 22), (-23, 17), (-32, 5), (-34, -13), (-27, -31), (-9, -44), (14, -47), (38, -37), (55, -16), (60, 13), (49, 43), (24, 65), (-11, 73), (-47, 62), (-75, 34), (-86, -6)], 22)],
            Icon::Lance => &[
                Fill(&[(-96, 66), (-66, 96), (-22, 44), (-44, 22)]),
                Stroke(&[(-26, 26), (44, -44)], 14),
                Stroke(&[(-52, 4), (-4, 52)], 12),
                Stroke(&[(-22, -8), (8, 22)], 10),
                Star((50, -50), 8, 50, 20),
            ],
            Icon::Torpedo => &[
                Fill(&[(92, -92), (82, -44), (56, -8), (-8, 52), (-52, 8), (8, -56), (44, -82)]),
                Fill(&[(-44, 4), (-88, -4), (-52, -36), (-4, -36)]),
                Fill(&[(-4, 44), (4, 88), (36, 52), (36, 4)]),
                Fill(&[(-52, 26), (-26, 52), (-48, 72), (-92, 92), (-72, 48)]),
                Cut(&Dot((38, -38), 17)),
            ],
            Icon::Drill => &[
                Fill(&[(-56, -44), (56, -44), (0, 100)]),
                Stroke(&[(-56, -66), (56, -66)], 22),
                Fill(&[(-26, -98), (26, -98), (26, -70), (-26, -70)]),
                Cut(&Stroke(&[(-60, -2), (60, -32)], 9)),
                Cut(&Stroke(&[(-60, 34), (60, 4)], 9)),
                Cut(&Stroke(&[(-60, 70), (60, 40)], 9)),
            ],
            Icon::Plating => &[
                Star((0, -44), 3, 52, 52), Star((-50, 42), 3, 52, 52), Star((50, 42), 3, 52, 52),
                Cut(&Dot((0, -44), 11)), Cut(&Dot((-50, 42), 11)), Cut(&Dot((50, 42), 11)),
            ],
            Icon::Shield => &[
                Fill(&[(0, -98), (38, -78), (80, -70), (78, -4), (66, 34), (40, 70), (0, 98), (-40, 70), (-66, 34), (-78, -4), (-80, -70), (-38, -78)]),
                Cut(&Fill(&[(16, -62), (-36, 10), (-4, 10), (-16, 62), (36, -12), (4, -12)])),
            ],
            Icon::Net => &[
                Stroke(&[(0, -92), (80, -46), (80, 46), (0, 92), (-80, 46), (-80, -46), (0, -92), (0, 92)], 10),
                Stroke(&[(0, -52), (45, -26), (45, 26), (0, 52), (-45, 26), (-45, -26), (0, -52)], 9),
                Stroke(&[(-80, -46), (80, 46)], 9),
                Stroke(&[(-80, 46), (80, -46)], 9),
                Dot((0, 0), 20),
            ],
            Icon::Mirror => &[
                Fill(&[(44, -80), (84, -98), (84, 98), (44, 80)]),
                Stroke(&[(-84, -74), (26, 0), (-56, 56)], 16),
                Fill(&[(-94, 82), (-72, 26), (-34, 82)]),
            ],
            Icon::Escutcheon => &[Fill(&[(-82, -92), (82, -92), (82, 8), (72, 38), (48, 68), (0, 98), (-48, 68), (-72, 38), (-82, 8)])],
            Icon::Star => &[Star((0, 6), 5, 100, 42)],
            Icon::Sticks => &[
                Stroke(&[(-62, -88), (44, 62), (88, 56)], 22),
                Stroke(&[(62, -88), (-44, 62), (-88, 56)], 22),
                Stroke(&[(-8, 84), (8, 84)], 24),
            ],
            Icon::Lightning => &[Fill(&[(28, -100), (-60, 16), (-8, 16), (-28, 100), (60, -20), (8, -20)])],
            Icon::Warp => &[
                Stroke(&[(-86, -44), (-52, 0), (-86, 44)], 12),
                Stroke(&[(-40, -60), (8, 0), (-40, 60)], 19),
                Stroke(&[(20, -76), (82, 0), (20, 76)], 28),
            ],
        }
    }
}

impl Part {
    fn draw(&self, sheet: &mut Sheet, scale: f32) {
        let place = |&(x, y): &Corner| [f32::from(x) * scale, f32::from(y) * scale];
        match self {
            Part::Fill(corners) => sheet.polygon(&corners.iter().map(place).collect::<Vec<_>>(), 0.0),
            Part::Stroke(corners, width) => {
                for ends in corners.windows(2) {
                    sheet.line(place(&ends[0]), place(&ends[1]), f32::from(*width) * scale);
                }
            }
            Part::Dot(centre, radius) => sheet.disc(place(centre), f32::from(*radius) * scale),
            Part::Star(centre, points, tip, notch) => {
                let [x, y] = place(centre);
                let corner = |index: u8| {
                    let radius = f32::from(if index.is_multiple_of(2) { *tip } else { *notch }) * scale;
                    let (sin, cos) = (std::f32::consts::PI * f32::from(index) / f32::from(*points)).sin_cos();
                    [x + radius * sin, y - radius * cos]
                };
                sheet.polygon(&(0..2 * points).map(corner).collect::<Vec<_>>(), 0.0);
            }
            Part::Cut(part) => sheet.cut(|sheet| part.draw(sheet, scale)),
        }
    }
}
