#include "core/style/SheetParser.h"

#include "core/style/Properties.h"
#include "core/text/Limits.h"

#include <QHash>

namespace stonecell {
namespace {

/// A declaration as written. It cannot be checked until every variable is known.
struct RawDeclaration
{
    Token name;
    QList<Token> value; ///< closed by Kind::End
    QString path;
};

struct RawRule
{
    QList<Selector> selectors;
    QList<RawDeclaration> declarations;
};

bool isWordOrString(const Token &token)
{
    return token.kind == Token::Kind::Word || token.kind == Token::Kind::String;
}

Result<Condition> readConditionValue(TokenStream &tokens, Condition condition, char16_t closing)
{
    if (condition.test != Condition::Test::HasAttribute) {
        if (!isWordOrString(tokens.peek()))
            return tokens.expected(Tr::tr("a value"));
        condition.value = tokens.take().text;
    }
    if (!tokens.accept(closing))
        return tokens.expected(quoted(QStringView(&closing, 1)));
    return condition;
}

/// Reads `[name]`, `[name=value]`, `[name~=word]` or `:data(text)`.
Result<Condition> readCondition(TokenStream &tokens)
{
    if (tokens.take().is(u':')) {
        if (!(tokens.acceptWord(u"data") || tokens.acceptWord(u"value")) || !tokens.accept(u'('))
            return tokens.expected(u"data(…)"_s);
        return readConditionValue(tokens, {.test = Condition::Test::TextEquals}, u')');
    }
    if (tokens.peek().kind != Token::Kind::Word)
        return tokens.expected(Tr::tr("the name of an attribute"));
    Condition condition{.attribute = tokens.take().text};
    const bool wantsWord = tokens.accept(u'~');
    if (tokens.accept(u'='))
        condition.test = wantsWord ? Condition::Test::AttributeHasWord : Condition::Test::AttributeEquals;
    else if (wantsWord)
        return tokens.expected(quoted(u"="));
    return readConditionValue(tokens, condition, u']');
}

Result<Compound> readCompound(TokenStream &tokens)
{
    const auto atCondition = [&tokens] { return tokens.peek().is(u'[') || tokens.peek().is(u':'); };
    Compound compound;
    bool hasBegun = true;
    if (tokens.peek().kind == Token::Kind::Word && tokens.peek().text.front().isLetter()
        && !tokens.peek().text.contains(u'.') && !tokens.peek().text.contains(u'#'))
        compound.type = tokens.take().text;
    else
        hasBegun = tokens.accept(u'*');

    while (atCondition() && !(hasBegun && tokens.peek().followsSpace)) {
        const Result<Condition> condition = readCondition(tokens);
        if (!condition)
            return failure(condition);
        compound.conditions.append(*condition);
        hasBegun = true;
    }
    if (!hasBegun)
        return tokens.expected(Tr::tr("a selector, such as stone[color=black]"));
    return compound;
}

/// Reads up to and including the opening brace.
Result<QList<Selector>> readSelectors(TokenStream &tokens)
{
    QList<Selector> selectors{{}};
    do {
        if (!selectors.last().isEmpty() && tokens.accept(u','))
            selectors.emplaceBack();
        const bool mustBeChild = !selectors.last().isEmpty() && tokens.accept(u'>');
        Result<Compound> compound = readCompound(tokens);
        if (!compound)
            return failure(compound);
        compound->mustBeChild = mustBeChild;
        selectors.last().append(*compound);
    } while (!tokens.accept(u'{'));
    return selectors;
}

Result<RawDeclaration> readRawDeclaration(TokenStream &tokens)
{
    if (tokens.peek().kind != Token::Kind::Word)
        return tokens.expected(Tr::tr("a property or %1").arg(quoted(u"}")));
    RawDeclaration declaration{tokens.take()};
    if (!tokens.accept(u':'))
        return tokens.expected(quoted(u":"));
    while (!tokens.atEnd() && !tokens.peek().is(u';') && !tokens.peek().is(u'}'))
        declaration.value.append(tokens.take());
    declaration.value.append({.location = tokens.peek().location});
    return declaration;
}

class SheetParser
{
public:
    explicit SheetParser(const ImportResolver &resolveImport) : m_resolveImport(resolveImport) {}

    Result<void> read(const SheetSource &source);
    Result<StyleSheet> finish() const;

private:
    Result<void> readStatements(const SheetSource &source);
    Result<void> readImport(TokenStream &tokens, const SheetSource &importer);
    Result<void> readRule(TokenStream &tokens, const QString &path);
    Result<QList<Token>> substituted(const QList<Token> &value, QStringList expanding) const;

    const ImportResolver &m_resolveImport;
    QStringList m_openSheets;
    int m_imports = 0;
    QList<RawRule> m_rules;
    QHash<QString, QList<Token>> m_variables;
};

Result<void> SheetParser::read(const SheetSource &source)
{
    m_openSheets.append(source.path);
    Result<void> result = readStatements(source);
    m_openSheets.removeLast();
    if (!result && result.error().file.isEmpty())
        result.error().file = source.path;
    return result;
}

Result<void> SheetParser::readStatements(const SheetSource &source)
{
    const Result<QList<Token>> list = tokenize(source.text);
    if (!list)
        return failure(list);
    TokenStream tokens(*list);
    Result<void> result;
    while (result && !tokens.atEnd())
        result = tokens.acceptWord(u"@import") ? readImport(tokens, source) : readRule(tokens, source.path);
    return result;
}

Result<void> SheetParser::readImport(TokenStream &tokens, const SheetSource &importer)
{
    if (tokens.peek().kind != Token::Kind::String)
        return tokens.expected(Tr::tr("the name of a theme or a file, in quotation marks"));
    const Token name = tokens.take();
    tokens.accept(u';');
    if (++m_imports > limits::sheetImports)
        return failure(Tr::tr("a theme may have at most %1 imports").arg(limits::sheetImports), name.location);
    const Result<SheetSource> imported = m_resolveImport(name.text, importer);
    if (!imported)
        return failure(Tr::tr("cannot import %1: %2").arg(quoted(name.text), imported.error().message), name.location);
    if (m_openSheets.contains(imported->path))
        return failure(Tr::tr("%1 imports itself").arg(quoted(name.text)), name.location);
    return read(*imported);
}

Result<void> SheetParser::readRule(TokenStream &tokens, const QString &path)
{
    const Result<QList<Selector>> selectors = readSelectors(tokens);
    if (!selectors)
        return failure(selectors);
    RawRule rule{*selectors};
    while (!tokens.accept(u'}')) {
        if (tokens.accept(u';'))
            continue;
        Result<RawDeclaration> declaration = readRawDeclaration(tokens);
        if (!declaration)
            return failure(declaration);
        declaration->path = path;
        if (declaration->name.text.startsWith(u"--"))
            m_variables.insert(declaration->name.text, declaration->value);
        else
            rule.declarations.append(*declaration);
    }
    m_rules.append(rule);
    return {};
}

/// The value with each `var(--name)` replaced. The new tokens take the place of the old, since they may be from
/// another file.
Result<QList<Token>> SheetParser::substituted(const QList<Token> &value, QStringList expanding) const
{
    constexpr qsizetype longestValue = 1000;
    QList<Token> result;
    TokenStream tokens(value);
    while (!tokens.atEnd()) {
        if (!tokens.acceptWord(u"var")) {
            result.append(tokens.take());
            continue;
        }
        const bool isOpened = tokens.accept(u'(');
        const Token name = tokens.take();
        if (!isOpened || !tokens.accept(u')'))
            return failure(Tr::tr("expected %1").arg(u"var(--name)"), name.location);
        if (!m_variables.contains(name.text))
            return failure(Tr::tr("the variable %1 is never set").arg(quoted(name.text)), name.location);
        if (expanding.contains(name.text))
            return failure(Tr::tr("the variable %1 refers to itself").arg(quoted(name.text)), name.location);

        expanding.append(name.text);
        const Result<QList<Token>> inner = substituted(m_variables[name.text], expanding);
        expanding.removeLast();
        if (!inner)
            return failure(inner.error().message, name.location);
        if (inner->size() < 2 || result.size() + inner->size() > longestValue)
            return failure(Tr::tr("the variable %1 is empty or too long").arg(quoted(name.text)), name.location);
        for (Token token : inner->first(inner->size() - 1)) {
            token.location = name.location;
            result.append(token);
        }
    }
    result.append(tokens.peek());
    return result;
}

Result<StyleSheet> SheetParser::finish() const
{
    StyleSheet sheet;
    for (const RawRule &raw : m_rules) {
        StyleRule &rule = sheet.rules.emplaceBack(StyleRule{raw.selectors});
        for (const RawDeclaration &written : raw.declarations) {
            Result<Declaration> declaration = substituted(written.value, {}).and_then([&](const QList<Token> &value) {
                TokenStream tokens(value);
                return readDeclaration(written.name, tokens);
            });
            if (!declaration) {
                declaration.error().file = written.path;
                return failure(declaration);
            }
            rule.declarations.append(*declaration);
        }
    }
    return sheet;
}

} // namespace

Result<StyleSheet> parseSheet(const SheetSource &source, const ImportResolver &resolveImport)
{
    SheetParser parser(resolveImport);
    return parser.read(source).and_then([&parser] { return parser.finish(); });
}

} // namespace stonecell
