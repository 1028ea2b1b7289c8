<template>
  <main title="&copy; Shop">
    <note-box />
    <note-box>given</note-box>
    <button @click.prevent="add">{{ count }}</button>
  </main>
</template>

<script>
import NoteBox from './NoteBox.vue'

export default {
  components: { NoteBox },
  data: () => ({ count: 0 }),
  methods: {
    add() {
      this.count++
    },
  },
}
</script>
