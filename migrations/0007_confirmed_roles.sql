-- Cleared when the role is to be given again, since Discord takes it from a member who leaves.
ALTER TABLE role_holders ADD COLUMN is_confirmed INTEGER NOT NULL DEFAULT 0;
