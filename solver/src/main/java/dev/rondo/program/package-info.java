/**
 * What a host declares (traits, impls, types, rules) and the {@link dev.rondo.program.Host}
 * interface through which the solver reads it.
 *
 * <p>A small host uses {@link dev.rondo.program.Program#builder}, and a large one extends {@link
 * dev.rondo.program.LazyHost}. The builders number parameters for them.
 *
 * <p>A declaration's terms speak of its parameters, which are numbered from 0 in order. A
 * <i>where-clause</i> is a trait atom, an alias equation or an outlives goal, perhaps under {@code
 * forall}. {@code T: Tr<X = U>} is two of them.
 */
@NullMarked
package dev.rondo.program;

import org.jspecify.annotations.NullMarked;
