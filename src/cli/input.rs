//! The flags that say how to read a file, shared by the subcommands.
