/** A workload is described once, with its expected answers, and written for each solver. */
@NullMarked
package dev.rondo.bench.model;

import org.jspecify.annotations.NullMarked;
