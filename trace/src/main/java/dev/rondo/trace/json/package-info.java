/** What the module's readers of JSON share. It is not exported. */
@NullMarked
package dev.rondo.trace.json;

import org.jspecify.annotations.NullMarked;
