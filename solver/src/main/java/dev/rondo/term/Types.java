package dev.rondo.term;

import static dev.rondo.term.Variance.CONTRAVARIANT;
import static dev.rondo.term.Variance.COVARIANT;

import io.vavr.collection.List;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The built-in types, lifetimes and constants. Declared types come from a {@link TypeName}. */
public final class Types {
  private static final Map<Integer, Symbol> TUPLES = new ConcurrentHashMap<>();
  private static final Symbol[] FN_POINTERS = fnPointers();
  private static final Map<String, Term> SCALARS = scalars();

  // A lifetime argument is contravariant: `&'a T` is below `&'b T` when `'a: 'b`.
  private static final Symbol REF = type(Kind.REF, "&", 2, CONTRAVARIANT, COVARIANT);
  private static final Symbol REF_MUT = type(Kind.REF_MUT, "&mut", 2, CONTRAVARIANT);
  private static final Symbol PTR_CONST = type(Kind.PTR_CONST, "*const", 1, COVARIANT);
  private static final Symbol PTR_MUT = type(Kind.PTR_MUT, "*mut", 1);
  private static final Symbol SLICE = type(Kind.SLICE, "slice", 1, COVARIANT);
  private static final Symbol ARRAY = type(Kind.ARRAY, "array", 2, COVARIANT);
  private static final Symbol DYN = type(Kind.DYN, "dyn", Symbol.VARIADIC, CONTRAVARIANT);
  private static final Symbol CONST = Symbol.builtIn(Kind.CONST, Sort.CONST, "const", 0);

  /** {@code ()}. */
  public static final Term UNIT = tuple();

  /** {@code str}. */
  public static final Term STR = type(Kind.STR, "str", 0).apply();

  /** {@code !}. */
  public static final Term NEVER = type(Kind.NEVER, "!", 0).apply();

  /** The self type to write in the bounds given to {@link #dyn}. */
  public static final Term DYN_SELF = type(Kind.DYN_SELF, "Self", 0).apply();

  /** {@code 'static}. */
  public static final Term STATIC =
      Symbol.builtIn(Kind.STATIC, Sort.LIFETIME, "'static", 0).apply();

  /** {@code 'erased}. */
  public static final Term ERASED =
      Symbol.builtIn(Kind.ERASED, Sort.LIFETIME, "'erased", 0).apply();

  private Types() {}

  /**
   * The scalar type of a name such as {@code u32} or {@code bool}.
   *
   * @throws IllegalArgumentException if there is none
   */
  public static Term scalar(String name) {
    Term scalar = SCALARS.get(name);
    if (scalar == null) {
      throw new IllegalArgumentException("`" + name + "` is not a scalar type");
    }
    return scalar;
  }

  /** Every scalar type. */
  public static List<Term> allScalars() {
    return List.ofAll(SCALARS.values());
  }

  /** {@code (A, B, ...)}. */
  public static Term tuple(Term... elements) {
    Symbol symbol = TUPLES.get(elements.length);
    if (symbol == null) {
      Variance[] variances = new Variance[elements.length];
      Arrays.fill(variances, COVARIANT);
      TUPLES.putIfAbsent(elements.length, type(Kind.TUPLE, "tuple", elements.length, variances));
      return tuple(elements);
    }
    return symbol.apply(elements);
  }

  /** {@code [element]}. */
  public static Term slice(Term element) {
    return SLICE.apply(element);
  }

  /** {@code [element; length]}. */
  public static Term array(Term element, Term length) {
    return ARRAY.apply(element, length);
  }

  /** {@code &lifetime referent}. */
  public static Term ref(Term lifetime, Term referent) {
    return REF.apply(lifetime, referent);
  }

  /** {@code &lifetime mut referent}. */
  public static Term refMut(Term lifetime, Term referent) {
    return REF_MUT.apply(lifetime, referent);
  }

  /** {@code *const pointee}. */
  public static Term ptrConst(Term pointee) {
    return PTR_CONST.apply(pointee);
  }

  /** {@code *mut pointee}. */
  public static Term ptrMut(Term pointee) {
    return PTR_MUT.apply(pointee);
  }

  /** {@code fn(params) -> result}. Make it higher-ranked with {@link Binders#bind}. */
  public static Term fnPointer(FnQualifiers qualifiers, List<Term> params, Term result) {
    int index =
        (qualifiers.unsafe() ? 1 : 0)
            + (qualifiers.externC() ? 2 : 0)
            + (qualifiers.variadic() ? 4 : 0);
    return FN_POINTERS[index].apply(params.append(result).toJavaArray(Term[]::new));
  }

  /**
   * {@code dyn bounds + autoTraits + lifetime}. The order of the auto traits does not matter.
   *
   * @param bounds trait atoms and alias equations about {@link #DYN_SELF}, each perhaps made
   *     higher-ranked by {@link Binders#bind}
   */
  public static Term dyn(List<Term> bounds, List<Trait> autoTraits, Term lifetime) {
    List<Term> autoBounds = autoTraits.map(trait -> trait.of(DYN_SELF)).distinct().sorted();
    return DYN.apply(bounds.appendAll(autoBounds).prepend(lifetime).toJavaArray(Term[]::new));
  }

  /** A {@code usize} constant; {@code value} is read as unsigned. */
  public static Term constant(int value) {
    return Interner.leaf(CONST, value, 0);
  }

  /** The rigid form of a projection or opaque type. */
  public static Term rigid(Term alias) {
    boolean opaque = alias.kind() == Kind.OPAQUE;
    return (opaque ? alias.typeName().rigid() : alias.assocType().rigid()).apply(alias.argArray());
  }

  private static Symbol type(Kind kind, String name, int arity, Variance... variances) {
    return Symbol.builtIn(kind, Sort.TYPE, name, arity, variances);
  }

  private static Symbol[] fnPointers() {
    Symbol[] symbols = new Symbol[8];
    for (int i = 0; i < symbols.length; i++) {
      FnQualifiers qualifiers = new FnQualifiers((i & 1) != 0, (i & 2) != 0, (i & 4) != 0);
      symbols[i] = new Symbol(Kind.FN_POINTER, Sort.TYPE, "fn", Symbol.VARIADIC, qualifiers);
    }
    return symbols;
  }

  private static Map<String, Term> scalars() {
    Map<String, Term> scalars = new LinkedHashMap<>();
    addScalars(scalars, Sort.TYPE, "bool char");
    addScalars(scalars, Sort.INTEGER, "i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize");
    addScalars(scalars, Sort.FLOAT, "f16 f32 f64 f128");
    return scalars;
  }

  private static void addScalars(Map<String, Term> scalars, Sort sort, String names) {
    for (String name : names.split(" ", -1)) {
      scalars.put(name, Symbol.builtIn(Kind.SCALAR, sort, name, 0).apply());
    }
  }
}
