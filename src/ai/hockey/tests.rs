//! The computer in set positions, and its goal search against brute force.
