/** Generators and assertions which show that no schedule starves a proof or changes an answer. */
@NullMarked
package dev.rondo.fairness;

import org.jspecify.annotations.NullMarked;
