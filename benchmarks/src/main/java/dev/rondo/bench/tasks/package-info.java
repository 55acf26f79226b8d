/** The same fair interleavings, written for Rondo, {@code CompletableFuture} and Reactor. */
@NullMarked
package dev.rondo.bench.tasks;

import org.jspecify.annotations.NullMarked;
