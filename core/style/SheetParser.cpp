#include "core/style/SheetParser.h"

#include "core/base/Limits.h"
#include "core/style/Properties.h"
#include "core/style/Selectors.h"
#include "core/style/Vocabulary.h"

#include <QHash>
#include <QMap>
#include <QSet>

namespace stonecell {
namespace {

/// A declaration as written. It cannot be checked until every variable is known.
struct RawDeclaration
{
    Token name;
    QList<Token> value; ///< closed by Kind::End
};

struct RawRule
{
    StyleRule rule; ///< without its declarations
    QList<RawDeclaration> declarations;
};

/// The older format has lines of four words that end in two numbers, which no selector does.
bool isOlderStatement(const TokenStream &tokens)
{
    const auto isNumber = [](const Token &token) {
        return token.kind == Token::Kind::Word && (token.text.front().isDigit() || token.text.front() == u'-');
    };
    return tokens.peek().kind == Token::Kind::Word && tokens.peek(1).kind == Token::Kind::Word
           && isNumber(tokens.peek(2)) && isNumber(tokens.peek(3));
}

/// `size point 18 88` gives a width and a height, and `point 23 230 5` gives one point its x and y.
RawRule readOlderStatement(TokenStream &tokens, const QString &path)
{
    const Token first = tokens.take();
    const Token second = tokens.take();
    const bool isSize = first.isWord(u"size");
    Compound compound{isSize ? second.text : first.text};
    if (compound.type == u"table")
        compound.type = u"board"_s;
    if (!isSize)
        compound.conditions.append({.test = Condition::Test::TextEquals, .value = second.text});

    RawRule raw{
        {.selectors = {{compound}}, .text = spelling({first, second}), .file = path, .line = first.location.line}};
    for (const QString &name : isSize ? QStringList{u"width"_s, u"height"_s} : QStringList{u"x"_s, u"y"_s}) {
        const Token number = tokens.take();
        raw.declarations.append({{Token::Kind::Word, name, number.location}, {number, {.location = number.location}}});
    }
    return raw;
}

RawDeclaration readRawDeclaration(TokenStream &tokens)
{
    if (tokens.peek().kind != Token::Kind::Word)
        tokens.failExpecting(Tr::tr("a property or %1").arg(quoted(u"}")));
    RawDeclaration declaration{tokens.take()};
    tokens.expect(u':');
    while (!tokens.atEnd() && !tokens.peek().is(u';') && !tokens.peek().is(u'}'))
        declaration.value.append(tokens.take());
    declaration.value.append({.location = tokens.peek().location});
    return declaration;
}

class SheetParser
{
public:
    explicit SheetParser(const SheetFiles &files) : m_files(files) {}

    Result<void> read(const SheetSource &source);
    Result<StyleSheet> finish(const QString &path) const;

private:
    Result<void> readStatements(const SheetSource &source);
    Result<void> readImport(TokenStream &tokens, const SheetSource &importer);
    Result<void> readRule(TokenStream &tokens, const SheetSource &source);
    void attachFiles(QList<Token> &value, const SheetSource &source);
    Result<QList<Token>> substituted(const QList<Token> &value, const QStringList &expanding) const;

    const SheetFiles &m_files;
    QList<Diagnostic> m_warnings;
    QStringList m_openSheets;
    int m_imports = 0;
    QList<RawRule> m_rules;
    QHash<QString, QList<Token>> m_variables;
    QMap<QString, Diagnostic> m_unusedVariables; ///< what to say of each, should it be
    QSet<QString> m_usedVariables;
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
    Warnings warnings;
    const Result<QList<Token>> list = tokenize(source.text, warnings);
    if (!list)
        return failure(list);
    for (const Diagnostic &warning : warnings.list())
        m_warnings.append({warning.message, warning.location, source.path});
    TokenStream tokens(*list);
    Result<void> result;
    while (result && !tokens.atEnd()) {
        if (tokens.acceptWord(u"@import"))
            result = readImport(tokens, source);
        else if (tokens.peek().text.startsWith(u'@'))
            result = failure(Tr::tr("a theme has no %1; the only such rule is @import").arg(quoted(tokens.peek().text)),
                             tokens.peek().location);
        else if (isOlderStatement(tokens))
            m_rules.append(readOlderStatement(tokens, source.path));
        else
            result = readRule(tokens, source);
    }
    return result;
}

Result<void> SheetParser::readImport(TokenStream &tokens, const SheetSource &importer)
{
    const Token name =
        tokens.expect(tokens.peek().kind == Token::Kind::String || tokens.peek().kind == Token::Kind::Uri,
                      Tr::tr("the name of a theme or a file, in quotation marks"));
    if (!tokens.status())
        return tokens.status();
    tokens.accept(u';');
    if (++m_imports > limits::sheetImports)
        return failure(Tr::tr("a theme may have at most %1 imports").arg(limits::sheetImports), name.location);
    const Result<SheetSource> imported = m_files.import(name.text, importer);
    if (!imported)
        return failure(Tr::tr("cannot import %1: %2").arg(quoted(name.text), imported.error().message), name.location);
    if (m_openSheets.contains(imported->path))
        return failure(Tr::tr("%1 imports itself").arg(quoted(name.text)), name.location);
    return read(*imported);
}

Result<void> SheetParser::readRule(TokenStream &tokens, const SheetSource &source)
{
    const qsizetype start = tokens.position();
    const QList<Selector> selectors = readSelectors(tokens);
    if (!tokens.status())
        return tokens.status();
    QList<Token> head = tokens.takenSince(start);
    head.removeLast();
    RawRule rule{{selectors, {}, spelling(head), source.path, head.first().location.line}};
    if (const QString doubt = m_warnings.size() < limits::warningsPerFile ? doubtAbout(selectors) : QString();
        !doubt.isEmpty())
        m_warnings.append({doubt, head.first().location, source.path});
    while (tokens.status() && !tokens.accept(u'}')) {
        if (tokens.accept(u';'))
            continue;
        RawDeclaration declaration = readRawDeclaration(tokens);
        attachFiles(declaration.value, source);
        for (const Token &token : std::as_const(declaration.value)) {
            if (token.text.startsWith(u"--"))
                m_usedVariables.insert(token.text);
        }
        if (const Token &name = declaration.name; name.text.startsWith(u"--")) {
            m_variables.insert(name.text, declaration.value);
            m_unusedVariables.insert(name.text, {Tr::tr("the variable %1 is never used").arg(quoted(name.text)),
                                                 name.location, source.path});
        } else {
            rule.declarations.append(declaration);
        }
    }
    m_rules.append(rule);
    return tokens.status();
}

void SheetParser::attachFiles(QList<Token> &value, const SheetSource &source)
{
    for (Token &token : value) {
        if (token.kind != Token::Kind::Uri || !m_files.attach)
            continue;
        if (const Result<AttachmentPtr> file = m_files.attach(token.text, source))
            token.attachment = *file;
        else if (m_warnings.size() < limits::warningsPerFile)
            m_warnings.append({Tr::tr("%1 is left out: %2").arg(quoted(token.text), file.error().message),
                               token.location, source.path});
    }
}

/// The value with each `var(--name)` replaced. The new tokens take the place of the old, since they may be from
/// another file.
Result<QList<Token>> SheetParser::substituted(const QList<Token> &value, const QStringList &expanding) const
{
    constexpr qsizetype longestValue = 1000;
    QList<Token> result;
    TokenStream tokens(value);
    while (!tokens.atEnd()) {
        const bool followsSpace = tokens.peek().followsSpace;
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
        if (expanding.size() >= limits::nesting)
            return failure(Tr::tr("variables may nest at most %1 deep").arg(limits::nesting), name.location);

        Result<QList<Token>> inner = substituted(m_variables[name.text], expanding + QStringList{name.text});
        if (!inner)
            return failure(inner.error().message, name.location);
        if (inner->size() < 2 || result.size() + inner->size() > longestValue)
            return failure(Tr::tr("the variable %1 is empty or too long").arg(quoted(name.text)), name.location);
        inner->first().followsSpace = followsSpace;
        for (Token token : inner->first(inner->size() - 1)) {
            token.location = name.location;
            result.append(token);
        }
    }
    result.append(tokens.peek());
    return result;
}

Result<StyleSheet> SheetParser::finish(const QString &path) const
{
    StyleSheet sheet{.file = path, .warnings = m_warnings};
    for (const RawRule &raw : m_rules) {
        StyleRule &rule = sheet.rules.emplaceBack(raw.rule);
        for (const RawDeclaration &written : raw.declarations) {
            Result<Declaration> declaration = substituted(written.value, {}).and_then([&](const QList<Token> &value) {
                return readDeclaration(written.name, value);
            });
            if (!declaration) {
                declaration.error().file = rule.file;
                return failure(declaration);
            }
            rule.declarations.emplaceBack(*declaration).writtenValue = spelling(written.value);
        }
    }
    for (const auto &[name, warning] : m_unusedVariables.asKeyValueRange()) {
        if (!m_usedVariables.contains(name))
            sheet.warnings.append(warning);
    }
    return sheet;
}

} // namespace

Result<StyleSheet> parseSheet(const SheetSource &source, const SheetFiles &files)
{
    SheetParser parser(files);
    return parser.read(source).and_then([&] { return parser.finish(source.path); });
}

} // namespace stonecell
