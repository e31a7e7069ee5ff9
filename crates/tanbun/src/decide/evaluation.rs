//! Kim and Ehara's four evaluation functions.

use serde::{Deserialize, Serialize};

use crate::score::Point;

/// How candidates are ranked by their two densities.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::Display,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Method 1: α·log p − (1 − α)·log q.
    Ratio,
    /// Method 2: far from the line fitted on non-subjects, near the one fitted on subjects.
    Regression,
    /// Method 3: log q / log p.
    Scale,
    /// Method 4: `Ratio`, but `Scale` where the first choice is too rare to trust.
    #[default]
    Hybrid,
}

/// log p = slope · log q + intercept.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Line {
    /// Its slope.
    pub slope: f32,
    /// Its value at log q = 0.
    pub intercept: f32,
}

impl Line {
    fn distance(self, point: Point) -> f32 {
        (self.slope * point.log_q + self.intercept - point.log_p).abs() / self.slope.hypot(1.0)
    }
}

/// The fitted constants of the evaluation functions.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Evaluation {
    /// The weight of log p in method 1.
    pub alpha: f32,
    /// The log density below which method 4 distrusts method 1.
    pub t_d: f32,
    /// Line A, fitted on subjects.
    pub subjects: Line,
    /// Line B, fitted on the others.
    pub others: Line,
}

impl Evaluation {
    /// The indices of the points, best first. A tie goes to the earlier one.
    pub fn rank(&self, method: Method, points: &[Point]) -> Vec<usize> {
        let by = |value: &dyn Fn(Point) -> f32| {
            let mut order: Vec<usize> = (0..points.len()).collect();
            order.sort_by(|&a, &b| value(points[b]).total_cmp(&value(points[a])));
            order
        };
        match method {
            Method::Ratio => by(&|point| self.alpha * point.log_p - (1.0 - self.alpha) * point.log_q),
            // The paper prints d_A / d_B, but its prose means this.
            Method::Regression => by(&|point| self.others.distance(point) / self.subjects.distance(point).max(1e-6)),
            Method::Scale => by(&|point| point.log_q / point.log_p),
            Method::Hybrid => {
                let ratio = self.rank(Method::Ratio, points);
                let is_rare =
                    ratio.first().is_some_and(|&first| points[first].log_p.max(points[first].log_q) < self.t_d);
                let scale = is_rare.then(|| self.rank(Method::Scale, points));
                scale.filter(|scale| scale[0] != ratio[0]).unwrap_or(ratio)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The paper prints t_d as −1.0; its Table 1 needs a value between −11.35 and −7.46.
    const PAPER: Evaluation = Evaluation {
        alpha: 0.5,
        t_d: -10.0,
        subjects: Line { slope: 1.0, intercept: 4.0 },
        others: Line { slope: 1.0, intercept: -2.0 },
    };

    fn points(logs: &[(f32, f32)]) -> Vec<Point> {
        logs.iter().map(|&(log_p, log_q)| Point { log_p, log_q }).collect()
    }

    #[test]
    fn table_1_example_1_is_flipped() {
        // 今日, 人, 音
        let points = points(&[(-11.35, -15.68), (-5.85, -10.10), (-8.45, -6.52)]);
        assert_eq!(PAPER.rank(Method::Ratio, &points), [0, 1, 2]);
        assert_eq!(PAPER.rank(Method::Scale, &points), [1, 0, 2]);
        assert_eq!(PAPER.rank(Method::Hybrid, &points), [1, 0, 2]);
    }

    #[test]
    fn table_1_example_2_is_left_alone() {
        // 灯油, 価格
        let points = points(&[(-6.16, -7.90), (-7.46, -9.35)]);
        assert_eq!(PAPER.rank(Method::Ratio, &points), [1, 0]);
        assert_eq!(PAPER.rank(Method::Scale, &points), [0, 1]);
        assert_eq!(PAPER.rank(Method::Hybrid, &points), [1, 0]);
        assert_eq!(Evaluation { t_d: -1.0, ..PAPER }.rank(Method::Hybrid, &points), [0, 1]);
    }

    #[test]
    fn regression_prefers_the_point_near_line_a() {
        assert_eq!(PAPER.rank(Method::Regression, &points(&[(-9.0, -7.5), (-5.0, -8.5)])), [1, 0]);
    }

    #[test]
    fn alpha_moves_from_q_alone_to_p_alone() {
        let points = points(&[(-9.0, -12.0), (-4.0, -5.0)]);
        assert_eq!(Evaluation { alpha: 0.0, ..PAPER }.rank(Method::Ratio, &points), [0, 1]);
        assert_eq!(Evaluation { alpha: 1.0, ..PAPER }.rank(Method::Ratio, &points), [1, 0]);
    }
}
