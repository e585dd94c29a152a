mod solving;
