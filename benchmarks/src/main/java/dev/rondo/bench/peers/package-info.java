/** Times each solver as a process of its own, and checks its answers. */
@NullMarked
package dev.rondo.bench.peers;

import org.jspecify.annotations.NullMarked;
