//! Holds the components that several pages share.

pub mod board;
pub mod chart;
pub mod controls;
pub mod copy;
pub mod download;
pub mod download_list;
pub mod go_to;
pub mod keys;
pub mod panel;
pub mod player;
pub mod unchanging;
pub mod viewer;
