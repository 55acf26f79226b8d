/**
 * Static schedules of a recorded workload. A {@link dev.rondo.trace.plan.Planner} lays a {@link
 * dev.rondo.trace.plan.TaskGraph} onto a {@link dev.rondo.trace.plan.Platform} and gives a {@link
 * dev.rondo.trace.plan.Plan}. All times are nanoseconds and all sizes bytes.
 */
@NullMarked
package dev.rondo.trace.plan;

import org.jspecify.annotations.NullMarked;
