<template>
  <main>
    <!-- The official compiler leaves &copy; in an attribute as it is, so the title tells who compiled this. -->
    <h1 title="&copy; Shop" data-test="heading">Shop</h1>
    <img src="./logo.svg" alt="Logo" />
    <price-tag :cents="250" />
    <item-list :items="['tea', 'rice']">
      <template #default="{ item, index }">{{ index + 1 }}. {{ item }}</template>
    </item-list>
    <click-counter />
    <p id="note" v-html="'<i>new</i>'" />
  </main>
</template>

<script>
import ClickCounter from './ClickCounter.vue'
import ItemList from './ItemList.vue'
import PriceTag from './PriceTag.vue'

export default { components: { ClickCounter, ItemList, PriceTag } }
</script>

<style scoped>
h1 {
  color: green;
}
</style>
