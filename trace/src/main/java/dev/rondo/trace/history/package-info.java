/**
 * A whole trace in memory, as the graph of goals that the planner schedules and the viewer shows. A
 * <i>step</i> is the position of an event after the header, from 0.
 */
@NullMarked
package dev.rondo.trace.history;

import org.jspecify.annotations.NullMarked;
