/**
 * Mini, a small Rust-like language. {@code Items} declares a program to Rondo, {@code Body} infers
 * a function's types, {@code Errors} turns explanations into messages, and {@code Evidence} turns
 * proofs into the dictionaries that {@code Interpreter} passes.
 */
@NullMarked
package dev.rondo.mini;

import org.jspecify.annotations.NullMarked;
