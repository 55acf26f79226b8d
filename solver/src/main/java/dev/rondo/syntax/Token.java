package dev.rondo.syntax;

/** The kinds of token. Most keywords are plain names that mean something only in their place. */
enum Token {
  NAME("a name"),
  LIFETIME("a lifetime"),
  INTEGER("a number"),
  STRING("a string"),
  /** A word that cannot be a name. */
  RESERVED("a keyword"),
  LESS("`<`"),
  GREATER("`>`"),
  OPEN_PAREN("`(`"),
  CLOSE_PAREN("`)`"),
  OPEN_BRACKET("`[`"),
  CLOSE_BRACKET("`]`"),
  OPEN_BRACE("`{`"),
  CLOSE_BRACE("`}`"),
  COMMA("`,`"),
  SEMICOLON("`;`"),
  COLON("`:`"),
  PATH("`::`"),
  IMPLIED_BY("`:-`"),
  ARROW("`->`"),
  EQUALS("`=`"),
  PLUS("`+`"),
  STAR("`*`"),
  AMPERSAND("`&`"),
  BANG("`!`"),
  HASH("`#`"),
  ELLIPSIS("`...`"),
  END("the end of the input");

  final String description;

  Token(String description) {
    this.description = description;
  }
}
