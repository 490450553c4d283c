//! Pictures that are drawn here and read back.
