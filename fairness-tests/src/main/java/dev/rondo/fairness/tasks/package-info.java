/** Task graphs and schedules for jqwik, and the fairness contract that a policy must keep. */
@NullMarked
package dev.rondo.fairness.tasks;

import org.jspecify.annotations.NullMarked;
