<template>
  <section class="todo">
    <header>
      <h1>Things to do</h1>
      <p>Press <kbd>Enter</kbd> to add one.</p>
    </header>
    <input v-model.trim="draft" placeholder="What next?" @keyup.enter="add" />
    <ul v-if="items.length">
      <li v-for="item in items" :key="item.id" :class="{ done: item.done }" @click="item.done = !item.done">
        {{ item.title }}
      </li>
    </ul>
    <p v-else>All done.</p>
  </section>
</template>

<script>
export default {
  data: () => ({ draft: '', items: [] }),
  methods: {
    add() {
      if (this.draft) this.items.push({ id: this.items.length, title: this.draft, done: false })
      this.draft = ''
    },
  },
}
</script>

<style>
.todo .done {
  text-decoration: line-through;
}
</style>
