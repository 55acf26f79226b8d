/**
 * Cooperative tasks, polled in fair and bounded rounds.
 *
 * <p>A {@link dev.rondo.runtime.Task} describes work, a {@link dev.rondo.runtime.Job} runs one, a
 * {@link dev.rondo.runtime.Scope} owns jobs, and a {@link dev.rondo.runtime.Coordinator} polls them
 * in the order that a {@link dev.rondo.runtime.Policy} picks. A coordinator and its jobs belong to
 * one thread at a time; what other threads may call says so.
 */
@NullMarked
package dev.rondo.runtime;

import org.jspecify.annotations.NullMarked;
