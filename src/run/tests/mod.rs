//! Tests the driver, the pool and a long job, on a fake clock and with fake workers.

mod driver;
mod long_job;
mod pool;
