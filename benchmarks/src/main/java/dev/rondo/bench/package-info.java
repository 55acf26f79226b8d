/** The harness, and one class for each section of the report. */
@NullMarked
package dev.rondo.bench;

import org.jspecify.annotations.NullMarked;
