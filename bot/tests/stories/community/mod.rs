mod export;
mod privacy;
