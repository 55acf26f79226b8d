/**
 * Pictures of a run and of a plan: two self-contained pages, which share a timeline, and the export
 * to Perfetto. The pages' scripts and styles are this package's resources.
 */
@NullMarked
package dev.rondo.trace.view;

import org.jspecify.annotations.NullMarked;
