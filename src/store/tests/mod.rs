mod crashes;
mod formats;
mod kills;
