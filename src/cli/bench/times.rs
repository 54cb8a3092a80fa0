use std::time::Duration;

pub fn percentile(mut times: Vec<Duration>, percent: usize) -> Duration {
    let rank = times.len() * percent / 100;
    *times.select_nth_unstable(rank).1
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}
