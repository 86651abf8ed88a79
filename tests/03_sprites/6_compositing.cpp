#include "cameras.hpp"

namespace plab::sprites {
namespace {

TEST(Premultiply, ScalesTheColourAndKeepsTheOpacity) {
  given("colour (4, 0.8, 0.2), alpha 0.5");
  const Layer layer = premultiply({{4, 0.8, 0.2}, 0.5});
  EXPECT_THAT(layer.light, IsLight({2, 0.4, 0.1})
                               .mistake(Vec3{4, 0.8, 0.2}, "Multiply the colour by the opacity.")
                               .mistake(Vec3{1, 0.4, 0.1}, "Do not clamp: light may exceed 1."));
  EXPECT_THAT(layer.alpha,
              IsAlpha(0.5).mistake(0.25, "Only the colour is multiplied, not the opacity itself."));
  given("colour (1.5, 0.7, 0.2), alpha 0.3");
  EXPECT_THAT(premultiply({{1.5, 0.7, 0.2}, 0.3}).light, IsLight({0.45, 0.21, 0.06}));
  EXPECT_THAT(premultiply({{1.5, 0.7, 0.2}, 0.3}).alpha, IsAlpha(0.3));
}

TEST(Unpremultiply, GivesThePaintBack) {
  given("light (0.2, 0.1, 0.5), alpha 0.25");
  const Paint paint = unpremultiply({{0.2, 0.1, 0.5}, 0.25});
  EXPECT_THAT(paint.color, IsQuantity("colour", "", Vec3{0.8, 0.4, 2}));
  EXPECT_THAT(paint.alpha, IsAlpha(0.25));
  given("light (0, 0, 0), alpha 0");
  EXPECT_THAT(unpremultiply({Vec3{0}, 0}).color,
              IsQuantity("colour", "", Vec3{0}).because("With no opacity, give black."));
  given("light (1.5, 0.7, 0.2), alpha 0");
  const Paint flame = unpremultiply({{1.5, 0.7, 0.2}, 0});
  const char* clear = "A layer with no opacity gives black with no opacity.";
  EXPECT_THAT(flame.color, IsQuantity("colour", "", Vec3{0}).because(clear));
  EXPECT_THAT(flame.alpha, IsAlpha(0).because(clear));
}

TEST(Over, MatchesRedOnBlueWorkedByHand) {
  const Layer red{{0.6, 0, 0}, 0.6};
  const Layer blue{{0, 0, 0.5}, 0.5};
  given("front: {}{}back: {}", describe(red), next_line, describe(blue));
  const Layer both = over(red, blue);
  const char* again = "A layer's light is premultiplied already. Do not multiply it by α again.";
  EXPECT_THAT(both.light,
              IsLight({0.6, 0, 0.2})
                  .mistake(Vec3{0.3, 0, 0.5}, "You have laid the back over the front.")
                  .mistake(Vec3{0.36, 0, 0.2}, again)
                  .mistake(Vec3{0.36, 0, 0.1}, again)
                  .mistake(Vec3{0.6, 0, 0.5}, "That only adds. The front also hides the back.")
                  .mistake(Vec3{0.6, 0, 0.3}, "α is the share that is hidden. 1 − α gets through.")
                  .mistake(Vec3{0.6, 0, 0.25}, "It is the front's opacity that hides the back."));
  EXPECT_THAT(both.alpha,
              IsAlpha(0.8)
                  .mistake(1.1, "Opacities do not add: some of the back is hidden already.")
                  .mistake(1, "Opacities do not add, and the back need not be opaque.")
                  .mistake(0.6, "The back hides some of what the front lets through."));
}

TEST(Over, DoesWhatItsTwoLayersDoInTurn) {
  for (int i = 0; i < trials; ++i) {
    const std::vector<Layer> layers = any_layers(2);
    const Layer& back = layers[0];
    const Layer& front = layers[1];
    given("front: {}{}back: {}", describe(front), next_line, describe(back));
    // White light from behind is dimmed, and added to, by each in turn.
    Vec3 seen{1};
    for (const Layer& layer : layers) seen += layer.light - layer.alpha * seen;
    const Layer both = over(front, back);
    EXPECT_THAT(1 - both.alpha,
                IsQuantity("share that gets through", "", (1 - front.alpha) * (1 - back.alpha)));
    EXPECT_THAT(
        both.light + (1 - both.alpha),
        IsQuantity("light against white", "", seen)
            .otherwise(
                "x, y and z are red, green and blue. Do not clamp them: light may exceed 1."));
  }
}

TEST(Composite, PutsTheLastLayerInFront) {
  const std::vector<Layer> layers{{{0.5, 0, 0}, 0.5}, {{0, 0.5, 0}, 0.5}, {{0, 0, 0.5}, 0.5}};
  given("{}", describe(layers));
  EXPECT_THAT(composite(layers).light,
              IsLight({0.125, 0.25, 0.5})
                  .mistake(Vec3{0.5, 0.25, 0.125},
                           "Your first layer is in front. Each new one goes over the picture."));
  EXPECT_THAT(composite(layers).alpha,
              IsAlpha(0.875).mistake(1, "Start from a clear layer, not from opaque black."));
  given("one flame: light (2, 1, 0), alpha 0");
  EXPECT_THAT(composite(std::vector<Layer>{{{2, 1, 0}, 0}}).light,
              IsLight({2, 1, 0}).mistake(Vec3{0}, "A layer with no opacity still adds its light."));
  given("no layers");
  EXPECT_THAT(composite({}).alpha, IsAlpha(0));
  EXPECT_THAT(composite({}).light, IsLight(Vec3{0}));
  const std::vector<Layer> unequal{
      {{1.5, 0.7, 0.2}, 0.3}, {{0.1, 0.4, 0.3}, 0.6}, {{0.2, 0.05, 0.9}, 0.25}};
  given("{}", describe(unequal));
  EXPECT_THAT(composite(unequal).light, IsLight({0.725, 0.56, 1.185}));
  EXPECT_THAT(composite(unequal).alpha, IsAlpha(0.79));
}

TEST(Glowing, KeepsTheLightAndHidesLess) {
  const Layer ember{{2, 0.8, 0.1}, 0.8};
  given("{}, glow 0.25", describe(ember));
  EXPECT_THAT(glowing(ember, 0.25).light,
              IsLight(ember.light).because("The light stays as it is. Only the opacity falls."));
  EXPECT_THAT(glowing(ember, 0.25).alpha,
              IsAlpha(0.6).mistake(0.2, "That is the wrong way round: at 1 it hides nothing."));
  given("{}, glow 0", describe(ember));
  EXPECT_THAT(glowing(ember, 0).alpha,
              IsAlpha(0.8).otherwise("At a glow of 0 a layer is unchanged."));
  given("{}, glow 1", describe(ember));
  EXPECT_THAT(glowing(ember, 1).alpha,
              IsAlpha(0).otherwise("At a glow of 1 a layer hides nothing."));
  EXPECT_THAT(glowing(ember, 1).light, IsLight(ember.light));
}

}  // namespace
}  // namespace plab::sprites
