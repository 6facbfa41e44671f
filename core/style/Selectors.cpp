#include "core/style/Selectors.h"

#include "core/style/Properties.h"

namespace stonecell {
namespace {

/// Reads `[name]`, `[name=value]`, `[name~=word]` or `:data(text)`.
Condition readCondition(TokenStream &tokens)
{
    Condition condition;
    if (tokens.take().is(u':')) {
        condition.test = Condition::Test::TextEquals;
        if (!(tokens.acceptWord(u"data") || tokens.acceptWord(u"value")) || !tokens.accept(u'('))
            tokens.failExpecting(u"data(…)"_s);
    } else {
        const bool isNamed = tokens.peek().kind == Token::Kind::Word;
        condition.attribute = tokens.expect(isNamed, Tr::tr("the name of an attribute")).text;
        if (tokens.accept(u'~')) {
            tokens.expect(u'=');
            condition.test = Condition::Test::AttributeHasWord;
        } else if (tokens.accept(u'=')) {
            condition.test = Condition::Test::AttributeEquals;
        }
    }
    if (condition.test != Condition::Test::HasAttribute)
        condition.value = tokens.expect(tokens.peek().isWordOrString(), Tr::tr("a value")).text;
    tokens.expect(condition.test == Condition::Test::TextEquals ? u')' : u']');
    return condition;
}

Compound readCompound(TokenStream &tokens)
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
        Condition &condition = compound.conditions.emplaceBack(readCondition(tokens));
        // Without a type, [color=black] would match far more than the stones that it means.
        if (!compound.type.isEmpty())
            condition.property = propertyNamed(condition.attribute);
        hasBegun = true;
    }
    if (!hasBegun)
        tokens.failExpecting(Tr::tr("a selector, such as stone[color=black]"));
    return compound;
}

} // namespace

QList<Selector> readSelectors(TokenStream &tokens)
{
    QList<Selector> selectors{{}};
    do {
        if (!selectors.last().isEmpty() && tokens.accept(u','))
            selectors.emplaceBack();
        const bool mustBeChild = !selectors.last().isEmpty() && tokens.accept(u'>');
        selectors.last().emplaceBack(readCompound(tokens)).mustBeChild = mustBeChild;
    } while (tokens.status() && !tokens.accept(u'{'));
    return selectors;
}

} // namespace stonecell
