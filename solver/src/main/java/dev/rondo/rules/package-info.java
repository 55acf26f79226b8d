/**
 * Rust's trait rules as clauses. {@link dev.rondo.rules.Rules} is the entry point, and each family
 * of rules has a file of its own.
 */
@NullMarked
package dev.rondo.rules;

import org.jspecify.annotations.NullMarked;
