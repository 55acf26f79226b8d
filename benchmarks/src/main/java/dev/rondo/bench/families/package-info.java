/**
 * The seeded generators. Each works out its expected answers with tables, reachability or integers,
 * never by running a solver over the impls that it writes.
 */
@NullMarked
package dev.rondo.bench.families;

import org.jspecify.annotations.NullMarked;
