package dev.rondo.infer;

import org.jspecify.annotations.Nullable;

/**
 * Why a clause exists.
 *
 * @param rule the rule's name, as explanations print it
 * @param source the declaration or hypothesis that it was made from, if any
 */
public record Origin(String rule, @Nullable Object source) {}
