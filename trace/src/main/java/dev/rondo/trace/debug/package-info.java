/** Steps through a trace in both directions, and compares two. */
@NullMarked
package dev.rondo.trace.debug;

import org.jspecify.annotations.NullMarked;
