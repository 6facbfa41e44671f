#include "core/style/Selectors.h"

#include "core/style/Properties.h"

namespace stonecell {
namespace {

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
    if (tokens.peek().is(u':') && tokens.peek(1).isWord(u"root")) {
        tokens.take();
        tokens.take();
        return Compound{u"board"_s};
    }
    Compound compound;
    bool hasBegun = true;
    if (tokens.peek().kind == Token::Kind::Word && tokens.peek().text.front().isLetter()
        && !tokens.peek().text.contains(u'.') && !tokens.peek().text.contains(u'#'))
        compound.type = tokens.take().text;
    else
        hasBegun = tokens.accept(u'*');

    while (atCondition() && !(hasBegun && tokens.peek().followsSpace)) {
        Result<Condition> condition = readCondition(tokens);
        if (!condition)
            return failure(condition);
        // Without a type, [color=black] would match far more than the stones that it means.
        if (!compound.type.isEmpty())
            condition->property = propertyNamed(condition->attribute);
        compound.conditions.append(*condition);
        hasBegun = true;
    }
    if (!hasBegun)
        return tokens.expected(Tr::tr("a selector, such as stone[color=black]"));
    return compound;
}

} // namespace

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

} // namespace stonecell
