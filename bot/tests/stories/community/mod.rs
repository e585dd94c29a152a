mod privacy;
